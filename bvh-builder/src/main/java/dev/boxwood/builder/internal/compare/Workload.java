package dev.boxwood.builder.internal.compare;

import dev.boxwood.runtime.Bvh;

/** Work that is timed on each tree, and that can be cut down for a slow one. */
interface Workload {
  /** Returns the rays or pixels of the whole work. */
  int size();

  /** Returns a job that does an even sample of the work: all of it, or a power of four items. */
  Runnable job(Bvh tree, int items);
}
