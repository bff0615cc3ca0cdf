package dev.boxwood.runtime.internal.step;

import com.sun.management.ThreadMXBean;
import dev.boxwood.proto.NodeLayout;
import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps queries off one part of the vector kernel until the JIT has compiled it; before that it is
 * a hundred times slower than the scalar kernel, which gives the same bits. A thread rehearses that
 * part until it stops allocating, and then ends. That takes a core for a second or two, so it
 * starts only when the program has shown that it is long enough to gain.
 */
public abstract class WarmUp {
  private static final long NEVER = Long.MIN_VALUE;
  private static final long PATIENCE = TimeUnit.MINUTES.toNanos(3);

  /** A program that has asked for so long without reaching the payoff has time to spare. */
  private static final long REST = TimeUnit.SECONDS.toNanos(2);

  /** The queries between two looks at the clock. */
  private static final int STRIDE = 1 << 12;

  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

  // Now and then C2 leaves a few allocations in a step for good. That step still beats its scalar
  // twin, so a part counts as warm after so many rounds with under one part in so many of them
  // left.
  private static final int SETTLED_ROUNDS = 4000;
  private static final int SMALL_PART = 5;

  /** When the rest since the first query, or since the last rehearsal, is over. */
  private static volatile long restedAt = System.nanoTime() + REST;

  private final int leastLanes;

  // Threads may race on these two, which only moves the start a little.
  private long stridesToPayoff;
  private long queriesToLook;

  private volatile boolean warm;
  private @Nullable Thread rehearser;

  /**
   * @param leastLanes the narrowest vectors that this part runs on
   * @param payoff after so many queries, this part would have saved the time of its rehearsal
   */
  protected WarmUp(int leastLanes, int payoff) {
    this.leastLanes = leastLanes;
    stridesToPayoff = payoff / STRIDE;
    queriesToLook = Kernel.MAY_USE_VECTORS ? STRIDE : NEVER;
  }

  /** Returns work that takes every branch of this part, and allocates only if that crawls. */
  protected abstract Runnable rehearsal();

  /** Returns whether some queries may use this part now. */
  public final boolean admits(int queries) {
    if (warm) {
      return true;
    }
    if (queriesToLook != NEVER && (queriesToLook -= queries) < 0) {
      boolean due = --stridesToPayoff < 0 || System.nanoTime() - restedAt >= 0;
      queriesToLook = due ? NEVER : STRIDE;
      if (due) {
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
      long most = 0;
      int nearlyThere = 0;
      for (long start = System.nanoTime(); System.nanoTime() - start < PATIENCE; ) {
        long before = threads.getCurrentThreadAllocatedBytes();
        rehearsal.run();
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        most = Math.max(most, allocated);
        nearlyThere += allocated < most / SMALL_PART ? 1 : 0;
        if (allocated == 0 || nearlyThere > SETTLED_ROUNDS) {
          restedAt = System.nanoTime() + REST;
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
