package dev.boxwood.runtime.internal.scene;

import dev.boxwood.runtime.internal.surface.Placement;
import org.jspecify.annotations.Nullable;

/** A hit's own copy of a scene's placement, which a commit on another thread cannot tear. */
public final class Held {
  private @Nullable Placement copy;

  /** Copies a placement, unless the copy is of that one already. */
  Placement of(Placement placement) {
    if (copy == null) {
      copy = new Placement();
      copy.set(placement);
    } else if (copy.serial != placement.serial) {
      copy.set(placement);
    }
    return copy;
  }

  void drop() {
    copy = null;
  }
}
