package dev.boxwood.runtime.internal;

import java.lang.foreign.Arena;
import java.lang.ref.Cleaner;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Memory outside the heap that is freed when asked, or else once its owner is unreachable.
 *
 * <p>The collector sees only an owner's few bytes, and may not run before the process is out of
 * mappings or memory. So leases are counted, and one that passes a limit first has the dropped ones
 * found and freed, as direct buffers do.
 */
public final class Lease extends PhantomReference<Object> implements Runnable {
  /** Linux allows a process 65,530 mappings by default, and the JVM dies for want of one. */
  private static final int FIRST_MAPPINGS = 16_384;

  private static final int MORE_MAPPINGS = 8_192;
  private static final long FIRST_BYTES = Math.max(64L << 20, Runtime.getRuntime().maxMemory() / 4);
  private static final int GARBAGE_BYTES = 1 << 16;
  private static final Cleaner CLEANER = Cleaner.create();

  // Guarded by HELD.
  private static final Set<Lease> HELD = new HashSet<>();
  private static long heldMappings;
  private static long heldBytes;
  private static long mappingLimit = FIRST_MAPPINGS;
  private static long byteLimit = FIRST_BYTES;

  /** Keeps the JIT from leaving out the garbage. */
  @SuppressWarnings("unused")
  private static volatile byte @Nullable [] garbage;

  public final Arena arena = Arena.ofShared();
  private final int mappings;
  private final long bytes;
  private final Cleaner.Cleanable cleanable;

  private Lease(Object owner, int mappings, long bytes) {
    super(owner, null);
    this.mappings = mappings;
    this.bytes = bytes;
    cleanable = CLEANER.register(owner, this);
  }

  /** Returns an arena to map one file in. Whoever reads it must keep the owner reachable. */
  public static Lease ofMapping(Object owner) {
    return hold(new Lease(owner, 1, 0));
  }

  /** Returns an arena to allocate some bytes in. Whoever reads it must keep the owner reachable. */
  public static Lease ofMemory(Object owner, long bytes) {
    return hold(new Lease(owner, 0, bytes));
  }

  private static Lease hold(Lease lease) {
    synchronized (HELD) {
      if (heldMappings > mappingLimit || heldBytes > byteLimit) {
        freeDropped();
        mappingLimit = Math.max(FIRST_MAPPINGS, heldMappings + MORE_MAPPINGS);
        byteLimit = Math.max(FIRST_BYTES, 2 * heldBytes);
      }
      HELD.add(lease);
      heldMappings += lease.mappings;
      heldBytes += lease.bytes;
    }
    return lease;
  }

  private static void freeDropped() {
    Reference<Object> witness = new WeakReference<>(new Object());
    Runtime runtime = Runtime.getRuntime();
    runtime.gc();
    // Under -XX:+DisableExplicitGC only allocation starts a collection.
    for (long left = runtime.totalMemory(); left > 0 && !witness.refersTo(null); ) {
      garbage = new byte[GARBAGE_BYTES];
      left -= GARBAGE_BYTES;
    }
    garbage = null;
    // The cleaner's thread would do this too, but may fall behind without bound.
    for (Lease lease : List.copyOf(HELD)) {
      if (lease.refersTo(null)) {
        lease.free();
      }
    }
  }

  /** Frees the memory, unless that has been done. Nothing may be reading it by its address. */
  public void free() {
    run();
    cleanable.clean();
  }

  @Override
  public void run() {
    synchronized (HELD) {
      if (HELD.remove(this)) {
        heldMappings -= mappings;
        heldBytes -= bytes;
      }
    }
    synchronized (this) {
      if (arena.scope().isAlive()) {
        arena.close();
      }
    }
  }
}
