package dev.boxwood.runtime.internal.scene;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.file.LevelBoxes;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Placed meshes under a top-level tree, whose leaf references are instance numbers. */
public final class Instances extends Geometry {
  public static final int NO_MESH = 0;

  private final Placement[] placements;

  /** For each leaf reference in turn, the number of its mesh. */
  private final int[] meshNumbers;

  private final Map<BakedMesh, Integer> meshes = new LinkedHashMap<>();
  public final Bounds bounds;
  private final int stackSize;
  private final String whyOpen;

  public Instances(List<Placement> placed) {
    Gate gate = new Gate("scene");
    super(TopTreeBuilder.build(placed, gate), gate);
    placements = placed.toArray(new Placement[0]);
    meshNumbers = new int[1 + placements.length];
    for (int i = 0; i < placements.length; i++) {
      meshNumbers[1 + i] = meshes.computeIfAbsent(placements[i].mesh, _ -> 1 + meshes.size());
    }
    int deepest = tree.stackSize();
    String open = "";
    for (BakedMesh mesh : meshes.keySet()) {
      mesh.gate.closeAlso(gate);
      deepest = Math.max(deepest, mesh.tree.stackSize());
      open = open.isEmpty() ? mesh.whyOpen() : open;
    }
    stackSize = deepest;
    whyOpen = open;
    bounds = boundRoot();
  }

  public static int reference(int instance) {
    return LeafLayout.NONE + 1 + instance;
  }

  /** Returns the instance behind a leaf reference, or -1 for an unused column. */
  public static int instance(int reference) {
    return reference - LeafLayout.NONE - 1;
  }

  /** Returns a number that all leaves with the same mesh share. An unused column has NO_MESH. */
  public int meshNumber(int reference) {
    return meshNumbers[reference - LeafLayout.NONE];
  }

  private Bounds boundRoot() {
    Box all = new Box();
    for (int column = 0; column < NodeLayout.WIDTH; column++) {
      all.grow(tree.box(tree.node(0), column));
    }
    return all.isEmpty() ? new Bounds(0, 0, 0, 0, 0, 0) : LevelBoxes.placed(tree, all);
  }

  @Override
  public Placement placement(int instance) {
    return placements[instance];
  }

  @Override
  public Collection<BakedMesh> meshes() {
    return meshes.keySet();
  }

  @Override
  public int stackSize() {
    return stackSize;
  }

  @Override
  public String whyOpen() {
    return whyOpen;
  }
}
