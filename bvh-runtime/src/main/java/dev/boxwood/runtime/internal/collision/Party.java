package dev.boxwood.runtime.internal.collision;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.proximity.RoundedTriangle;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Sight;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import dev.boxwood.runtime.internal.surface.Screen;
import dev.boxwood.runtime.internal.tree.Tree;

/** One of the two things that a {@link PairWalk} compares, and where in it the walk is. */
public final class Party {
  /** The point of it that was last found, as record 0. */
  public final HitRecords found = new HitRecords();

  final Geometry geometry;
  final Sight sight;
  final Screen screen;
  final Basis basis = new Basis();
  final Lanes block = new Lanes();
  final RoundedTriangle triangle;

  Tree tree;
  int instance;

  /** The node or the leaf in hand. */
  int reference;

  /** Where its box lies among the walk's. */
  int box;

  /** Zero for a whole leaf. Otherwise the reference is of one block, and these lanes count. */
  int lanes;

  private int loaded;

  public Party(Geometry geometry, Sight sight, Screen screen) {
    this.geometry = geometry;
    this.sight = sight;
    this.screen = screen;
    tree = geometry.tree;
    triangle = new RoundedTriangle(geometry);
  }

  /** Turns to the top tree. A mesh on its own is that tree's only leaf. */
  void atTop(Party first) {
    tree = geometry.tree;
    basis.set(tree, first.geometry.tree);
  }

  Placement placement() {
    return geometry.placement(instance);
  }

  /** Turns to the root of the instance in hand. */
  void enter(Placement first, double[] axes) {
    tree = placement().mesh.tree;
    basis.set(placement(), first, axes);
    triangle.enter(instance, placement());
    reference = 0;
    loaded = 0;
  }

  /** Returns how far the source's corners may lie from the stored ones, in the mesh in hand. */
  double slack() {
    return 0x1p-22 * reach();
  }

  /** Returns how far a lane's points, as the walk has them, may lie from its triangles' corners. */
  double error() {
    Placement placement = placement();
    double place =
        Math.abs(placement.anchor(0))
            + Math.abs(placement.anchor(1))
            + Math.abs(placement.anchor(2));
    return 0x1p-44 * (place + reach()) + (tree.remainders == null ? 0 : slack());
  }

  private double reach() {
    double reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      reach += placement().spread(axis, tree.reach, tree.reach, tree.reach);
    }
    return reach;
  }

  /** Takes up one block of a leaf. */
  void atBlock(int reference) {
    this.reference = reference;
    lanes = (1 << LeafLayout.lanes(reference)) - 1;
    if (loaded != reference) {
      block.load(tree, reference, basis);
      loaded = reference;
    }
  }

  /** Loads a slot of the block in hand. Returns whether it has a triangle that takes part. */
  boolean load(int slot) {
    if ((tree.slots(reference) >> slot & 1) == 0) {
      return false;
    }
    triangle.load(tree, reference, slot);
    return triangle.isChosenBy(screen);
  }
}
