const WAIT_MILLISECONDS = 5;

/**
 * Items in batches of `size`. From a `live` source, such as a pipe, a batch is given as soon as
 * the source pauses. If the source fails, the items before the failure are still given.
 */
export async function* batchesOf<Item>(
  source: AsyncGenerator<Item>,
  size: number,
  live: boolean,
): AsyncGenerator<Item[]> {
  const batch: Item[] = [];
  try {
    for (;;) {
      const next = source.next();
      if (live && batch.length > 0 && !(await settlesSoon(next))) yield batch.splice(0);
      const result = await next;
      if (result.done) break;
      if (batch.push(result.value) === size) yield batch.splice(0);
    }
  } catch (error) {
    if (batch.length > 0) yield batch;
    throw error;
  } finally {
    // Not awaited: a pipe may never answer the read that is pending.
    source.return(undefined).catch(() => undefined);
  }
  if (batch.length > 0) yield batch;
}

function settlesSoon(promise: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, WAIT_MILLISECONDS, false);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}
