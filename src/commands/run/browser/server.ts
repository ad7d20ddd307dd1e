import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { isSystemError } from "../../shared/command-error.js";
import { type Site, VERSIONS_PATH } from "./site.js";

const LOOPBACK = "127.0.0.1";
/** These keep other sites from using what is served as a script, an image or a frame. */
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Serves a site to this computer alone, and has its pages reload when it is replaced. */
export class PlayServer {
  readonly #server = http.createServer((request, response) => this.#answer(request, response));
  readonly #pages = new Set<http.ServerResponse>();
  #site: Site = new Map();
  #version = "";

  get url(): string {
    return `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** Says whether the port could be had. Port 0 is any free one. */
  async listen(port: number): Promise<boolean> {
    try {
      await once(this.#server.listen(port, LOOPBACK), "listening");
      return true;
    } catch (error) {
      if (isSystemError(error) && (error.code === "EADDRINUSE" || error.code === "EACCES")) return false;
      throw error;
    }
  }

  publish(site: Site, version: string): void {
    [this.#site, this.#version] = [site, version];
    for (const page of this.#pages) this.#sendVersion(page);
  }

  #sendVersion(page: http.ServerResponse): void {
    page.write(`data: ${this.#version}\n\n`);
  }

  #answer({ method, url = "", headers }: http.IncomingMessage, response: http.ServerResponse): void {
    const refuse = (status: number): void => void response.writeHead(status, HEADERS).end();
    // Another name for this address would be a site that has pointed its own at us.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) return refuse(403);
    if (method !== "GET" && method !== "HEAD") return refuse(501);
    const [path] = url.split("?");
    if (path === VERSIONS_PATH) {
      this.#pages.add(response.writeHead(200, { ...HEADERS, "Content-Type": "text/event-stream" }));
      response.on("close", () => this.#pages.delete(response));
      return this.#sendVersion(response);
    }
    try {
      const resource = this.#site.get(path);
      const content = resource?.read();
      if (!resource || content === undefined) return refuse(404);
      response.writeHead(200, { ...HEADERS, "Content-Type": resource.type }).end(content);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      refuse(500);
    }
  }
}
