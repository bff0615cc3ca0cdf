package dev.boxwood.runtime.internal.scene;

import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.Collection;
import java.util.List;

/** A mesh on its own, which is its one instance. */
public final class LoneMesh extends Geometry {
  private static final double[] IDENTITY = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};

  public final BakedMesh mesh;
  private final Placement inPlace;

  public LoneMesh(BakedMesh mesh) {
    super(mesh.tree, mesh.gate);
    this.mesh = mesh;
    inPlace = new Placement(mesh, IDENTITY);
  }

  @Override
  public Placement placement(int instance) {
    return inPlace;
  }

  @Override
  public Collection<BakedMesh> meshes() {
    return List.of(mesh);
  }

  @Override
  public boolean hasRims() {
    return mesh.shell.hasRims;
  }
}
