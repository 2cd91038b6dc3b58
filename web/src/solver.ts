// Asking the solver, which runs in a worker. Work is stopped by ending the worker, and a spare is kept ready.
import type { Progress, Reply, Request } from "./protocol";

/** What a request ends with when a newer one, or the reader, stops it. */
export class Stopped extends Error {}

async function compile(): Promise<WebAssembly.Module> {
  const digits = atob(byId("solver-module").textContent);
  const packed = new Uint8Array(digits.length);
  for (let place = 0; place < digits.length; ++place) packed[place] = digits.charCodeAt(place);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

let compiled: Promise<WebAssembly.Module> | undefined;
const source = URL.createObjectURL(new Blob([dataIn("solver-worker") as string], { type: "text/javascript" }));

async function startWorker(): Promise<Worker> {
  const worker = new Worker(source);
  worker.postMessage(await (compiled ??= compile()));
  return worker;
}

export class Solver {
  private worker?: Promise<Worker>;
  private spare?: Promise<Worker>;
  private abandon?: () => void;

  constructor(private readonly onProgress: (progress: Progress) => void = () => {}) {}

  /** Stops the request before, if that is still going. */
  ask(request: Request): Promise<Reply> {
    this.stop();
    const started = (this.worker ??= startWorker());
    return new Promise((resolve, reject) => {
      const finish = (reply: Reply) => {
        if (this.worker !== started) return;
        this.abandon = undefined;
        resolve(reply);
      };
      const fail = (cause: string) => {
        const message = `the solver could not go on in this browser (${cause})`;
        const isCurrent = this.worker === started;
        finish({ text: "", notes: [], error: { message, setting: "", isLimit: true } });
        if (isCurrent) this.replaceWorker();
      };
      this.abandon = () => reject(new Stopped());
      started.then(
        (worker) => {
          worker.onmessage = ({ data }: MessageEvent<Reply | Progress>) => ("unit" in data ? this.onProgress(data) : finish(data));
          worker.onerror = (event) => {
            event.preventDefault();
            fail(event.message);
          };
          worker.postMessage(request);
        },
        (error: unknown) => fail(String(error)),
      );
    });
  }

  stop(): void {
    if (!this.abandon) return;
    this.abandon();
    this.abandon = undefined;
    this.replaceWorker();
    this.keepSpare();
  }

  keepSpare(): void {
    this.spare ??= startWorker();
  }

  private replaceWorker(): void {
    this.worker?.then((worker) => worker.terminate()).catch(() => {});
    [this.worker, this.spare] = [this.spare, undefined];
  }
}
