import type { Reply, Request } from "./worker";

/** The worker, which is asked one thing at a time. */
export class Computer {
  #worker: Worker | undefined;
  #timer: number | undefined;
  #isBusy = false;

  /** Calls `done` with the reply, but no sooner than after `delay` milliseconds, and never after `stop`. */
  ask(request: Request, delay: number, done: (reply: Reply) => void): void {
    this.stop();
    const worker = (this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
    const due = performance.now() + delay;
    const finish = (reply: Reply): void => {
      // A worker that could not load a script would not try again.
      if ("error" in reply) this.stop();
      this.#isBusy = false;
      this.#timer = setTimeout(done, due - performance.now(), reply);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
    worker.onerror = (event) => finish({ error: event.message });
    this.#isBusy = true;
    worker.postMessage(request);
  }

  stop(): void {
    clearTimeout(this.#timer);
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }
}
