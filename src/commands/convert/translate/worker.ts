// What the threads of a large batch run.
import { DiskFolders } from "../../shared/disk/disk-folder.js";
import type { Job, Translation } from "./job.js";
import { translateJob } from "./translate-job.js";

const folders = new DiskFolders();

export function translate(job: Job): Promise<Translation> {
  return translateJob(job, folders);
}

export async function photograph(job: Pick<Job, "file" | "settings">): Promise<Uint8Array | undefined> {
  const { takeThumbnail } = await import("../../run/headless/thumbnail.js");
  return takeThumbnail(job.file, job.settings);
}
