package dev.boxwood.runtime.internal.scene;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.tree.Tree;
import java.util.Collection;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** What a query runs on: one mesh, or a top-level tree whose leaves are placed meshes. */
public abstract class Geometry {
  /** A commit may replace it, so read it in each call, and under a pass. */
  public Tree tree;

  /** Counts the commits. */
  public long version;

  public final Gate gate;

  /** The masks whose names have been checked, so that setting one again is quick. */
  public final Set<Object> soundMasks =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>(0)));

  protected Geometry(Tree tree, Gate gate) {
    this.tree = tree;
    this.gate = gate;
  }

  /** Returns whether a tree is the one whose leaves are this geometry's instances. */
  @SuppressWarnings("ReferenceEquality")
  public final boolean isTop(Tree level) {
    return level == tree && this instanceof Instances;
  }

  /** Returns an instance. A mesh on its own is its instance 0. */
  public abstract Placement placement(int instance);

  /** Returns the layers of an instance of the top tree, or of all those under one of its nodes. */
  public int layers(int reference) {
    return Sight.ALL_LAYERS;
  }

  /** Returns the placement of a hit's instance as it was found, with no pass, or throws. */
  public Placement read(HitRecords record, Held held) {
    return placement(0);
  }

  /** Returns a number that the instances of one mesh share, and no other ever has. */
  public int meshNumber(int instance) {
    return 0;
  }

  /** Returns each mesh once, however often it is placed. */
  public abstract Collection<BakedMesh> meshes();

  /** Returns whether some mesh is open, and so adds to the winding number from any distance. */
  public abstract boolean hasRims();
}
