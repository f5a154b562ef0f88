import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MessagePort } from 'node:worker_threads';

export interface StreamTask<Input> {
  readonly input: Input;
  /** Takes each output, and then null. The caller closes it to stop the task. */
  readonly port: MessagePort;
}

/** The thread's side of a `StreamThread`. Other tasks get a turn at each yield, and undefined is not sent. */
export function serveStream<Input>(produce: (input: Input) => Iterable<object | undefined>) {
  return async ({ input, port }: StreamTask<Input>): Promise<void> => {
    const closed = new AbortController();
    port.once('close', () => closed.abort());
    for (const output of produce(input)) {
      if (output) port.postMessage(output);
      await nextTurn();
      if (closed.signal.aborted) return;
    }
    port.postMessage(null);
  };
}
