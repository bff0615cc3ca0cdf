package dev.boxwood.runtime.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;

/**
 * Keeps memory mapped while queries read it. A query marks its own {@link Pass} and then reads
 * {@code closed}; closing sets {@code closed} and then reads each pass. One of them sees the other,
 * and threads that only query share no written memory.
 */
public final class Gate {
  private final String name;
  private final Set<Pass> passes = Collections.newSetFromMap(new WeakHashMap<>(2));
  private final Set<Gate> dependents = Collections.newSetFromMap(new WeakHashMap<>(2));
  private volatile boolean closed;

  /** Written before {@code closed}. For a scene, it is one of its files. */
  private String closedFile = "";

  public Gate(String name) {
    this.name = name;
  }

  public synchronized Pass newPass() {
    checkOpen();
    Pass pass = new Pass(this);
    passes.add(pass);
    return pass;
  }

  /** Makes a scene's gate close whenever this one does. */
  public synchronized void closeAlso(Gate dependent) {
    checkOpen();
    dependents.add(dependent);
  }

  public void checkOpen() {
    if (closed) {
      throw new IllegalStateException(closedFile + ": used after close");
    }
  }

  /** Turns new calls away, and returns once the running ones have ended. */
  public void close() {
    List<Pass> issued = new ArrayList<>();
    synchronized (this) {
      List<Gate> gates = new ArrayList<>(dependents);
      gates.add(this);
      for (Gate gate : gates) {
        for (Pass pass : gate.passes()) {
          if (pass.holder == Thread.currentThread().threadId()) {
            throw new IllegalStateException(name + ": cannot close from inside one of its queries");
          }
        }
      }
      for (Gate gate : gates) {
        gate.closedFile = name;
        gate.closed = true;
        issued.addAll(gate.passes());
      }
    }
    for (Pass pass : issued) {
      while (pass.holder != 0) {
        LockSupport.parkNanos(50_000);
      }
    }
  }

  private synchronized List<Pass> passes() {
    return new ArrayList<>(passes);
  }

  /** One query object's right to read. */
  @SuppressWarnings("unused")
  public static final class Pass {
    private static final VarHandle HOLDER;

    static {
      try {
        HOLDER = MethodHandles.lookup().findVarHandle(Pass.class, "holder", long.class);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("no holder field", e);
      }
    }

    private final Gate gate;

    // The collector may put two threads' passes side by side; these keep them off one cache line.
    private long before0, before1, before2, before3, before4, before5, before6;

    /** The id of the thread that is inside, or 0. */
    private volatile long holder;

    private long after0, after1, after2, after3, after4, after5, after6;

    private Pass(Gate gate) {
      this.gate = gate;
    }

    public void enter() {
      if (!HOLDER.compareAndSet(this, 0L, Thread.currentThread().threadId())) {
        throw new IllegalStateException(
            "this Query is already running; each thread, and each callback, needs its own");
      }
      if (gate.closed) {
        leave();
        gate.checkOpen();
      }
    }

    public void leave() {
      HOLDER.setRelease(this, 0L);
    }
  }
}
