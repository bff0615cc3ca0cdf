package dev.boxwood.runtime.internal.ray;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The memory that a batch works in. A call borrows it, so that a query which is made for one
 * request stays cheap. It refers to no file between calls.
 */
final class Workspace {
  /** Beyond so many on a shelf, one that comes back is left to the collector. */
  private static final int SHELF_SIZE = 64;

  /** Threads mostly keep to shelves of their own. */
  private static final List<ArrayDeque<Workspace>> SHELVES = new ArrayList<>();

  static {
    for (int i = 0; i < 2 * Runtime.getRuntime().availableProcessors(); i++) {
      SHELVES.add(new ArrayDeque<>());
    }
  }

  final MeshTracer meshes = new MeshTracer();
  private @Nullable SceneWalk scenes;
  private final ArrayDeque<Workspace> shelf;

  private Workspace(ArrayDeque<Workspace> shelf) {
    this.shelf = shelf;
  }

  static Workspace borrow() {
    ArrayDeque<Workspace> shelf =
        SHELVES.get((int) (Thread.currentThread().threadId() % SHELVES.size()));
    Workspace idle;
    synchronized (shelf) {
      idle = shelf.pollLast();
    }
    return idle != null ? idle : new Workspace(shelf);
  }

  void giveBack() {
    synchronized (shelf) {
      if (shelf.size() < SHELF_SIZE) {
        shelf.addLast(this);
      }
    }
  }

  SceneWalk scenes() {
    if (scenes == null) {
      scenes = new SceneWalk(meshes);
    }
    return scenes;
  }
}
