import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { isCommandError, isSystemError } from "../../shared/command-error.js";
import { type Inbox, type Site, VERSIONS_PATH } from "./site.js";

const LOOPBACK = "127.0.0.1";
/** These keep other sites from using what is served as a script, an image or a frame. */
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

/** Hands on what one of our own pages has sent, and gives the status and the text of the answer. */
async function receive(request: http.IncomingMessage, inbox: Inbox): Promise<[number, string]> {
  const { origin, host, "content-length": length } = request.headers;
  const url = URL.parse(request.url ?? "", `http://${host}`);
  if (origin !== `http://${host}` || url?.pathname !== inbox.path)
    return [403, "this page is from an earlier command: reload it"];
  if (!(Number(length) <= inbox.mostBytes)) return [413, `it is larger than ${inbox.mostBytes} bytes`];
  try {
    return [200, await inbox.take(await text(request), url.searchParams)];
  } catch (error) {
    if (!isCommandError(error) && !isSystemError(error) && !request.errored) throw error;
    return [400, (error as Error).message];
  }
}

/** Serves a site to this computer alone, and has its pages reload when it is replaced. */
export class PlayServer {
  readonly #server = http.createServer((request, response) => this.#answer(request, response));
  readonly #inbox: Inbox | undefined;
  readonly #pages = new Set<http.ServerResponse>();
  #site: Site = new Map();
  #version = "";

  constructor(inbox?: Inbox) {
    this.#inbox = inbox;
  }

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

  #answer(request: http.IncomingMessage, response: http.ServerResponse): void {
    const { method, url = "", headers } = request;
    const refuse = (status: number): void => void response.writeHead(status, HEADERS).end();
    // Another name for this address would be a site that has pointed its own at us.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? "")) return refuse(403);
    if (method === "POST" && this.#inbox)
      return void receive(request, this.#inbox).then(([status, reply]) =>
        response.writeHead(status, { ...HEADERS, "Content-Type": "text/plain; charset=utf-8" }).end(reply),
      );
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
