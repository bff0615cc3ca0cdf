package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.scene.Geometry;
import dev.boxwood.runtime.internal.surface.HitRecords;
import java.util.Objects;

/** Where each triangle of a file is stored, which the file itself does not say. */
final class TriangleIndex {
  private final BakedMesh mesh;

  /** Zero, which refers to no block, for a triangle that is in no leaf. */
  private final int[] blocks;

  private final byte[] slots;

  TriangleIndex(Bvh bvh) {
    mesh = bvh.mesh;
    blocks = new int[mesh.header.getMesh().getTriangles()];
    slots = new byte[blocks.length];
    bvh.newQuery().forEachOverlap(new Region(), this::note);
  }

  private void note(Triangle found) {
    if (found.triangle() >= blocks.length) {
      throw mesh.tree.damaged("a tag is out of range");
    }
    blocks[found.triangle()] = found.record.block(0);
    slots[found.triangle()] = (byte) found.record.slot(0);
  }

  /** Makes a hit of the middle of a triangle's front, or a miss if the triangle is not stored. */
  boolean read(Geometry geometry, int instance, int triangle, Hit hit) {
    geometry.gate.checkOpen();
    int block = blocks[Objects.checkIndex(triangle, blocks.length)];
    HitRecords record = hit.reset(geometry);
    if (block == 0) {
      record.setMiss(0);
    } else {
      long place = HitRecords.place(instance, block, slots[triangle], true, 0);
      record.set(0, 0, 1 / 3.0, 1 / 3.0, triangle, mesh.face(triangle), place);
    }
    return hit.isHit();
  }
}
