package dev.boxwood.builder.internal.strategy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.boxwood.builder.Meshes;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.builder.internal.tree.Pairing;
import dev.boxwood.runtime.internal.geometry.Box;
import org.junit.jupiter.api.Test;

class ClipperTest {
  @Test
  void aPieceNearZeroGrowsByTheRoundingOfItsWholeTriangle() {
    MeshData mesh = Meshes.of(new double[] {0, 0, 0, 1024, 0, 0, 1024, 64, 0}, new int[] {0, 1, 2});
    Box whole = new Box();
    whole.grow(0, 0, 0);
    whole.grow(1024, 64, 0);
    Clipper clipper = new Clipper(Pairing.of(mesh, Topology.of(mesh)));
    clipper.load(0);
    clipper.cut(whole, 0, 1);
    assertEquals(-0x1p-13f, clipper.below.minX);
    assertEquals(-0x1p-17f, clipper.below.minY);
    assertEquals(1 + 0x1p-13f, clipper.below.maxX);
    assertEquals(0, clipper.below.side(2));
  }
}
