package dev.boxwood.runtime;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.internal.file.Attributes;
import dev.boxwood.runtime.internal.file.Names;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.scene.Held;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.PlacedTriangle;
import dev.boxwood.runtime.internal.surface.Placement;
import java.lang.ref.Reference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A triangle that a query found. The query overwrites it with the next one.
 *
 * <p>{@link #triangle}, {@link #face} and {@link #instance} are held here. The rest is read from
 * the file when asked for, and throws {@link IllegalStateException} after a miss, or if the file
 * was closed, or its instance moved or removed, before it was read.
 */
public sealed class Triangle permits Hit {
  final HitRecords record = new HitRecords();
  private final PlacedTriangle placed = new PlacedTriangle();
  private final Held held = new Held();
  private @Nullable Geometry geometry;
  private boolean loaded;

  Triangle() {
    record.setMiss(0);
  }

  /** Returns the record for a query to write. */
  @SuppressWarnings("ReferenceEquality")
  HitRecords reset(@Nullable Geometry next) {
    // Storing a reference costs a barrier on each single ray.
    if (geometry != next) {
      geometry = next;
    }
    loaded = false;
    record.version = next == null ? 0 : next.version;
    return record;
  }

  /** Becomes one of some records that a query wrote earlier. */
  final void take(@Nullable Geometry source, HitRecords records, int index) {
    long version = records.version;
    records.copy(index, reset(source), 0);
    record.version = version;
  }

  /**
   * Returns the triangle's number, or -1 after a miss. Triangles are numbered in the order of their
   * faces, n - 2 for a face of n corners.
   */
  public final int triangle() {
    return record.triangle(0);
  }

  /** Returns which face, or {@code f} statement, it is part of, from 0, or -1 after a miss. */
  public final int face() {
    return record.face(0);
  }

  /** Returns its instance in a scene, 0 for a mesh on its own, or -1 after a miss. */
  public final int instance() {
    return record.instance(0);
  }

  /** Returns x of corner 0, 1 or 2, as stored and then placed. Corners keep the face's order. */
  public final double cornerX(int corner) {
    return placed().corner(Objects.checkIndex(corner, 3), 0);
  }

  /** Returns y of corner 0, 1 or 2. */
  public final double cornerY(int corner) {
    return placed().corner(Objects.checkIndex(corner, 3), 1);
  }

  /** Returns z of corner 0, 1 or 2. */
  public final double cornerZ(int corner) {
    return placed().corner(Objects.checkIndex(corner, 3), 2);
  }

  /** Returns x of the geometric normal, which has unit length and points out of the front. */
  public final double normalX() {
    return placed().normal(0);
  }

  /** Returns y of the geometric normal. */
  public final double normalY() {
    return placed().normal(1);
  }

  /** Returns z of the geometric normal. */
  public final double normalZ() {
    return placed().normal(2);
  }

  /** Returns whether culling spares it. */
  public final boolean doubleSided() {
    try {
      return LeafLayout.doubleSided(placement().mesh.tree.tag(record.block(0), record.slot(0)));
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** Returns its index in {@link Bvh#materials}, or -1 if it has none. */
  public final int material() {
    return attributes().part(triangle(), Names.Kind.MATERIAL);
  }

  /** Returns its index in {@link Bvh#objects}, or -1 if it has none. */
  public final int object() {
    return attributes().part(triangle(), Names.Kind.OBJECT);
  }

  /** Returns its index in {@link Bvh#groups}, or -1 if it has none. */
  public final int group() {
    return attributes().part(triangle(), Names.Kind.GROUP);
  }

  /**
   * Returns which vertex, or {@code v} statement, a corner is, from 0.
   *
   * @throws IllegalStateException if the file was baked without vertex indices
   */
  public final int vertex(int corner) {
    if (!attributes().hasVertexIndices()) {
      throw new IllegalStateException(
          placement().mesh.tree.name + ": has no vertex indices; bake it with --vertex-indices");
    }
    return attributes().vertex(triangle(), Objects.checkIndex(corner, 3));
  }

  /**
   * Makes a hit on this triangle's front, with t = 0, for shading or to start a ray from.
   *
   * @param u the weight of corner 1
   * @param v the weight of corner 2
   * @param hit receives the point
   * @return the hit that was passed in
   * @throws IllegalStateException after a miss
   */
  public final Hit at(double u, double v, Hit hit) {
    hit.take(source(), record, 0);
    hit.record.moveTo(0, u, v);
    return hit;
  }

  final Attributes attributes() {
    return placement().mesh.attributes;
  }

  final PlacedTriangle placed() {
    if (!loaded) {
      try {
        placed.load(placement(), record);
      } finally {
        // The file is freed once nothing can reach it.
        Reference.reachabilityFence(this);
      }
      loaded = true;
    }
    return placed;
  }

  private Placement placement() {
    Placement placement = source().read(record, held);
    placement.mesh.gate.checkOpen();
    return placement;
  }

  private Geometry source() {
    if (geometry == null || !record.isHit(0)) {
      throw new IllegalStateException("nothing was hit");
    }
    return geometry;
  }
}
