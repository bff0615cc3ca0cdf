package dev.boxwood.gltf.internal.scene;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.gltf.internal.file.Asset;
import dev.boxwood.gltf.internal.file.Json;
import dev.boxwood.gltf.internal.scene.Copier.Posed;
import dev.boxwood.gltf.internal.scene.Plan.Placement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Carries out a plan: nodes become objects, and meshes groups. */
public final class Flattener {
  /** Bounds the morph targets and sets of joints that are applied, summed over all vertices. */
  private static final long MAX_POSING = 8L * MeshBuilder.MAX_TRIANGLES;

  private final Plan plan;
  private final Asset asset;
  private final MeshBuilder mesh = Mesh.builder();
  private final Copier copier = new Copier(mesh);
  private final Map<Integer, Surface> surfaces = new HashMap<>();
  private final Map<Integer, Affine[]> skins = new HashMap<>();

  /** Those of the meshes that more nodes will use. */
  private final Map<Integer, List<Geometry>> geometries = new HashMap<>();

  private long posing;

  private Flattener(Plan plan) {
    this.plan = plan;
    asset = plan.asset;
  }

  /** Returns a builder that holds nothing of the file, so that its memory is free for the rest. */
  public static MeshBuilder flatten(Plan plan) throws IOException {
    Flattener flattener = new Flattener(plan);
    List<Placement> placements = plan.placements;
    Names objects =
        new Names(plan.nodes.json, "node", placements.stream().mapToInt(Placement::node));
    Names groups =
        new Names(
            plan.asset.root.get("meshes"),
            "mesh",
            placements.stream().mapToInt(p -> p.shape().index));
    for (Placement placement : placements) {
      flattener
          .mesh
          .object(objects.unique(placement.node()))
          .group(groups.unique(placement.shape().index));
      flattener.add(placement);
    }
    plan.skipped.warnings().forEach(flattener.mesh::warn);
    return flattener.mesh;
  }

  private void add(Placement placement) throws IOException {
    Json node = plan.nodes.json.at(placement.node());
    Shape shape = placement.shape();
    Json weights = node.get("weights").exists() ? node.get("weights") : shape.json.get("weights");
    Instances instances = new Instances(asset, node);
    List<Posed> primitives = new ArrayList<>();
    for (Geometry geometry : geometries(shape)) {
      Primitive primitive = geometry.primitive;
      Posed posed =
          new Posed(
              geometry,
              new Morphs(asset, primitive, weights, "POSITION"),
              new Morphs(asset, primitive, weights, "NORMAL"),
              new Skin(primitive, joints(node.get("skin"))));
      long steps = (long) posed.positions().count() + posed.normals().count() + posed.skin().sets();
      posing += steps * geometry.vertices() * instances.count();
      posing += primitive.json.get("targets").size();
      if (posing > MAX_POSING) {
        throw node.fault(
            "brings morphs and skins to more than "
                + MAX_POSING
                + " moves of a vertex, which is the limit");
      }
      primitives.add(posed);
    }
    for (int instance = 0; instance < instances.count(); instance++) {
      Affine placed = plan.nodes.world(placement.node()).times(instances.transform(instance));
      for (Posed posed : primitives) {
        copier.copy(posed, placed, node);
      }
    }
  }

  private List<Geometry> geometries(Shape shape) throws IOException {
    List<Geometry> list = geometries.remove(shape.index);
    if (list == null) {
      list = new ArrayList<>();
      for (Primitive primitive : shape.primitives) {
        Json material = primitive.json.get("material");
        list.add(
            new Geometry(primitive, material.exists() ? surface(material) : null, plan.skipped));
      }
    }
    if (--shape.uses > 0) {
      geometries.put(shape.index, list);
    }
    return list;
  }

  private Surface surface(Json index) {
    return surfaces.computeIfAbsent(
        index.count(), number -> Surface.of(asset.root, index, plan.skipped));
  }

  private Affine[] joints(Json index) throws IOException {
    if (!index.exists()) {
      return new Affine[0];
    }
    Affine[] joints = skins.get(index.count());
    if (joints == null) {
      joints = Skin.joints(asset, index.itemOf(asset.root.get("skins")), plan.nodes);
      skins.put(index.count(), joints);
    }
    return joints;
  }
}
