package dev.boxwood.maven;

import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The options of {@code boxwood build}. The command has their defaults, and checks them. */
public abstract class BuildParameters extends AbstractMojo {
  /** How to build the tree, such as sbvh, sah or lbvh. */
  @Parameter @Nullable String strategy;

  /** The most triangles in a leaf. */
  @Parameter @Nullable Integer leafSize;

  /** Stop after this many levels of splits. */
  @Parameter @Nullable Integer maxDepth;

  /** Split no box whose sides are all shorter than this. */
  @Parameter @Nullable Double minBoxSize;

  /** Whether to improve the tree by reinsertion: true or false. */
  @Parameter @Nullable String optimize;

  /** The seed of the random strategies. */
  @Parameter @Nullable Long seed;

  /** What the strategy nearest takes as near: area, center or first-vertex. */
  @Parameter @Nullable String distance;

  /** How many clusters the strategies nearest and random-groups join at once. */
  @Parameter @Nullable Integer groupSize;

  /** How a face's corners run, seen from its front: ccw or cw. */
  @Parameter @Nullable String winding;

  /** Of the meshes' axes: right or left. */
  @Parameter @Nullable String handedness;

  /** Whether to swap front and back: true or false. */
  @Parameter @Nullable String reverseOrientation;

  /** The faces that culling spares: none, all or auto. */
  @Parameter @Nullable String doubleSided;

  /** Objects that culling spares too. */
  @Parameter List<String> doubleSidedObjects = new ArrayList<>();

  /** Groups that culling spares too. */
  @Parameter List<String> doubleSidedGroups = new ArrayList<>();

  /** Materials that culling spares too. */
  @Parameter List<String> doubleSidedMaterials = new ArrayList<>();

  /** Whether to store the meshes' vertex numbers: true or false. */
  @Parameter @Nullable String vertexIndices;

  /** Whether to bake unchanged meshes too: true or false. */
  @Parameter(property = "boxwood.force")
  @Nullable String force;

  /** How many threads bake. By default, one for each core. */
  @Parameter(property = "boxwood.threads")
  @Nullable Integer threads;

  final List<String> options() {
    List<String> options = new ArrayList<>();
    add(options, "strategy", strategy);
    add(options, "leaf-size", leafSize);
    add(options, "max-depth", maxDepth);
    add(options, "min-box-size", minBoxSize);
    add(options, "optimize", optimize);
    add(options, "seed", seed);
    add(options, "distance", distance);
    add(options, "group-size", groupSize);
    add(options, "winding", winding);
    add(options, "handedness", handedness);
    add(options, "reverse-orientation", reverseOrientation);
    add(options, "double-sided", doubleSided);
    doubleSidedObjects.forEach(name -> add(options, "double-sided-object", name));
    doubleSidedGroups.forEach(name -> add(options, "double-sided-group", name));
    doubleSidedMaterials.forEach(name -> add(options, "double-sided-material", name));
    // Switches stay text, since Maven would read "yes" as false.
    add(options, "vertex-indices", vertexIndices);
    add(options, "force", force);
    add(options, "threads", threads);
    return options;
  }

  private static void add(List<String> options, String name, @Nullable Object value) {
    if (value != null) {
      options.add("--" + name + "=" + value);
    }
  }
}
