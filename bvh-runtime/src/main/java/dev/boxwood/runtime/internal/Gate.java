package dev.boxwood.runtime.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Keeps memory mapped while queries read it. A query marks its own {@link Pass} and then reads
 * {@code closers}; closing sets {@code closers} and then reads each pass. One of them sees the
 * other, and threads that only query share no written memory. A scene's commit does the same with
 * {@code changing}, but throws where closing waits.
 *
 * <p>The gate also owns the memory's {@link Lease}, so a pass keeps that from the collector.
 */
public final class Gate {
  private static final Gate[] NO_GATES = {};

  private final String name;

  /** A list, so that a commit reads it with no allocation. */
  private final List<WeakReference<Pass>> passes = new ArrayList<>(1);

  /** At this length the list is rid of the passes that were dropped. */
  private int crowded = 16;

  /** The scenes that use this file, or have used it. */
  private final Set<Gate> dependents = Collections.newSetFromMap(new WeakHashMap<>(2));

  /** The files that this scene uses. Guarded by the passes. */
  private final Set<Gate> files = Collections.newSetFromMap(new IdentityHashMap<>(0));

  private volatile boolean changing;

  /** Null while open. Then the gates of the files that were closed: this one, or a scene's. */
  private volatile Gate @Nullable [] closers;

  /** The calls that closing this file waits for. What their callbacks do is let through. */
  private final Set<Pass> finishing = new HashSet<>(0);

  public Gate(String name) {
    this.name = name;
  }

  public Pass newPass() {
    checkOpen();
    Pass pass = new Pass(this);
    synchronized (passes) {
      if (passes.size() == crowded) {
        passes.removeIf(held -> held.refersTo(null));
        crowded = 2 * passes.size() + 16;
      }
      passes.add(new WeakReference<>(pass));
    }
    return pass;
  }

  /** Makes a scene's gate close whenever this one does, and keep this one's memory. */
  public synchronized void closeAlso(Gate dependent) {
    if (closers != null) {
      throw usedAfterClose();
    }
    dependents.add(dependent);
    synchronized (dependent.passes) {
      dependent.files.add(this);
    }
  }

  /** Undoes {@link #closeAlso}, also after a close. None of the scene's queries may be running. */
  public synchronized void closeWithout(Gate dependent) {
    synchronized (dependent.passes) {
      dependent.files.remove(this);
      Gate[] before = dependent.closers;
      if (before != null) {
        Gate[] after = Arrays.stream(before).filter(file -> !equals(file)).toArray(Gate[]::new);
        dependent.closers = after.length == 0 ? null : after;
      }
    }
  }

  /** Turns queries away until {@link #endChange}. Throws instead if one is running. */
  public void beginChange() {
    changing = true;
    synchronized (passes) {
      for (int i = 0; i < passes.size(); i++) {
        Pass pass = passes.get(i).get();
        if (pass != null && pass.holder != 0) {
          endChange();
          throw overlap();
        }
      }
    }
  }

  public void endChange() {
    changing = false;
  }

  private static IllegalStateException overlap() {
    return new IllegalStateException("a scene's commit must not overlap one of its queries");
  }

  /** Throws after a close, unless this thread is in a call that the close is waiting for. */
  public void checkOpen() {
    if (closers != null) {
      checkFinishing(null);
    }
  }

  private void checkFinishing(@Nullable Pass entering) {
    for (Gate file : Objects.requireNonNullElse(closers, NO_GATES)) {
      synchronized (file) {
        if (!isHeldHere(file.finishing, entering)) {
          throw file.usedAfterClose();
        }
      }
    }
  }

  private static boolean isHeldHere(Collection<Pass> passes, @Nullable Pass except) {
    for (Pass pass : passes) {
      if (pass.holder == Thread.currentThread().threadId() && !pass.equals(except)) {
        return true;
      }
    }
    return false;
  }

  private IllegalStateException usedAfterClose() {
    return new IllegalStateException(name + ": used after close");
  }

  /** Turns new calls away, and returns once the running ones have ended. */
  public void close() {
    List<Pass> running;
    synchronized (this) {
      List<Gate> gates = new ArrayList<>(dependents);
      gates.removeIf(scene -> !scene.uses(this));
      gates.add(this);
      if (isHeldHere(running(gates), null)) {
        throw new IllegalStateException(name + ": cannot close from inside one of its queries");
      }
      for (Gate gate : gates) {
        gate.addCloser(this);
      }
      running = running(gates);
      finishing.addAll(running);
    }
    for (Pass pass : running) {
      while (pass.holder != 0) {
        LockSupport.parkNanos(50_000);
      }
    }
  }

  private boolean uses(Gate file) {
    synchronized (passes) {
      return files.contains(file);
    }
  }

  private void addCloser(Gate file) {
    synchronized (passes) {
      Gate[] before = Objects.requireNonNullElse(closers, NO_GATES);
      Gate[] after = Arrays.copyOf(before, before.length + 1);
      after[before.length] = file;
      closers = after;
    }
  }

  private static List<Pass> running(List<Gate> gates) {
    List<Pass> running = new ArrayList<>();
    for (Gate gate : gates) {
      synchronized (gate.passes) {
        for (WeakReference<Pass> held : gate.passes) {
          Pass pass = held.get();
          if (pass != null && pass.holder != 0) {
            running.add(pass);
          }
        }
      }
    }
    return running;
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
      mark();
      if (gate.changing) {
        leave();
        throw overlap();
      }
      if (gate.closers != null) {
        try {
          gate.checkFinishing(this);
        } catch (IllegalStateException e) {
          leave();
          throw e;
        }
      }
    }

    /** Enters to do part of a call that another thread is in, and stays in for longer. */
    public void enterToHelp() {
      mark();
      for (Gate file : Objects.requireNonNullElse(gate.closers, NO_GATES)) {
        synchronized (file) {
          file.finishing.add(this);
        }
      }
    }

    private void mark() {
      if (!HOLDER.compareAndSet(this, 0L, Thread.currentThread().threadId())) {
        throw new IllegalStateException(
            "this Query is already running; each thread, and each callback, needs its own");
      }
    }

    public void leave() {
      try {
        HOLDER.setRelease(this, 0L);
      } finally {
        Reference.reachabilityFence(gate);
      }
    }
  }
}
