import { spawnSync } from "node:child_process";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startChild } from "../support/child.ts";
import { scratchFolder } from "../support/scratch.ts";
import { type Balancer, type Endpoint, REPLICA_HEADER } from "./balancer.ts";

const DEPLOYMENT_PAGE = new URL("../../../../docs/deployment.md", import.meta.url);
/** Debian keeps nginx in a folder that is only on root's path. */
const ENV = { PATH: `${process.env.PATH}:/usr/sbin` };

export interface Site {
  text: string;
  port: number;
  replicaPorts: number[];
}

/** The deployment page's nginx block. The run uses it as it stands, ports included. */
export async function readDocumentedSite(): Promise<Site> {
  const text = /^```nginx\n(.*?)^```/ms.exec(await readFile(DEPLOYMENT_PAGE, "utf8"))?.[1] ?? "";
  const addresses = [...text.matchAll(/^ *(server|listen) ([^\s;{]+)/gm)];
  const portsOf = (directive: string): number[] =>
    addresses
      .filter(([, name]) => name === directive)
      .map(([, , address = ""]) => Number(/^127\.0\.0\.1:(\d+)$/.exec(address)?.[1]));
  const [replicaPorts, ports] = [portsOf("server"), portsOf("listen")];
  const [port] = ports;
  if (!port || replicaPorts.length !== 2 || [...ports, ...replicaPorts].some(Number.isNaN)) {
    throw new Error(
      "docs/deployment.md needs an nginx block that listens, and has two servers, on 127.0.0.1.",
    );
  }
  return { text, port, replicaPorts };
}

/** Such as `nginx/1.22.1`. */
export function nginxVersion(): string {
  const { error, stderr } = spawnSync("nginx", ["-v"], { env: ENV, encoding: "utf8" });
  if (error) throw new Error(`The fault run needs nginx (apt-get install nginx): ${error.message}`);
  return stderr.replace("nginx version:", "").trim();
}

export function nginxBalancer(site: Site): Balancer {
  return { replicaPorts: site.replicaPorts, open: () => startNginx(site) };
}

async function startNginx(site: Site): Promise<Endpoint> {
  await using stack = new AsyncDisposableStack();
  const { path: prefix } = stack.use(await scratchFolder());
  // Under root, the worker runs as nobody.
  await chmod(prefix, 0o755);
  await writeFile(join(prefix, "site.conf"), site.text);
  await writeFile(join(prefix, "nginx.conf"), MAIN_CONFIG);
  const nginx = await startChild(
    {
      command: "nginx",
      args: ["-p", prefix, "-c", "nginx.conf", "-e", "stderr"],
      env: ENV,
    },
    /start worker process \d+/,
  );
  stack.defer(async () => void (await nginx.stop("SIGTERM")));
  const owned = stack.move();
  return {
    url: new URL(`http://127.0.0.1:${site.port}/mcp`),
    fetch,
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  };
}

/** Stands in for /etc/nginx/nginx.conf, and keeps every file inside the prefix folder. */
const MAIN_CONFIG = `
daemon off;
pid nginx.pid;
error_log stderr notice;
events {}
http {
  access_log off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
  add_header ${REPLICA_HEADER} $upstream_addr always;
  include site.conf;
}`;
