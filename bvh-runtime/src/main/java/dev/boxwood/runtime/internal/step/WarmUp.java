package dev.boxwood.runtime.internal.step;

import com.sun.management.ThreadMXBean;
import dev.boxwood.proto.NodeLayout;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps queries off one part of the vector kernel until the JIT has compiled it; before that it is
 * a hundred times slower than the scalar kernel, which gives the same bits. Once there is enough
 * demand for that part, a thread rehearses it until it stops allocating, and then ends.
 */
public abstract class WarmUp {
  private static final long NEVER = Long.MIN_VALUE;
  private static final long PATIENCE = TimeUnit.MINUTES.toNanos(3);

  /**
   * The time between two rehearsals that no one waits for. Each takes a core for a while, and the
   * later ones gain too little for that to pay in a short job.
   */
  private static final long REST = TimeUnit.SECONDS.toNanos(2);

  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

  /** When the next rehearsal may start by itself. */
  private static volatile long nextStart = System.nanoTime();

  private final int leastLanes;
  private final long demand;

  /** How many more queries would use this part before it is worth compiling. Threads may race. */
  private long unmetDemand;

  private volatile boolean warm;
  private @Nullable Thread rehearser;

  /**
   * @param leastLanes the narrowest vectors that this part runs on
   * @param demand how many queries it takes to start
   */
  protected WarmUp(int leastLanes, long demand) {
    this.leastLanes = leastLanes;
    this.demand = demand;
    unmetDemand = Kernel.MAY_USE_VECTORS ? demand : NEVER;
  }

  /** Returns work that takes every branch of this part, and allocates only if that crawls. */
  protected abstract Runnable rehearsal();

  /** Returns whether some queries may use this part now. */
  public final boolean admits(int queries) {
    if (warm) {
      return true;
    }
    if (unmetDemand != NEVER && (unmetDemand -= queries) < 0) {
      boolean rested = System.nanoTime() - nextStart >= 0;
      unmetDemand = rested ? NEVER : demand;
      if (rested) {
        start();
      }
    }
    return false;
  }

  /** Returns once this part is warm or known to be unusable, or the thread is interrupted. */
  public final void await() {
    try {
      start().join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized Thread start() {
    if (rehearser == null) {
      rehearser = new Thread(null, new Rehearser(), "boxwood-warm-up", 0, false);
      rehearser.setDaemon(true);
      rehearser.start();
    }
    return rehearser;
  }

  private final class Rehearser implements Runnable {
    @Override
    public void run() {
      if (Kernel.lanes() < leastLanes) {
        return;
      }
      ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
      Runnable rehearsal = rehearsal();
      for (long start = System.nanoTime(); System.nanoTime() - start < PATIENCE; ) {
        long allocated = threads.getCurrentThreadAllocatedBytes();
        rehearsal.run();
        if (threads.getCurrentThreadAllocatedBytes() == allocated) {
          nextStart = System.nanoTime() + REST;
          warm = true;
          return;
        }
        // Leaves a busy processor to the compiler.
        LockSupport.parkNanos(PAUSE);
      }
      if (leastLanes < NodeLayout.WIDTH) {
        Kernel.giveUp("the JIT did not compile the vector kernel");
      }
    }
  }
}
