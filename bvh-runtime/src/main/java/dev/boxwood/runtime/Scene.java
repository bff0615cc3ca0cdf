package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.LevelBoxes;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Open files placed any number of times, queried as one mesh is. Instances share their file's
 * memory. A scene does not change; to move an instance, build another. It does not own its files,
 * and stops answering when one is closed.
 *
 * <p>Whatever the transform, t is in units of the world's direction, normals are perpendicular to
 * the placed surface, and the front stays the side that it was in the file.
 */
public final class Scene implements Traceable {
  private final Instances instances;
  private final List<Bvh> files;

  private Scene(List<Bvh> files, List<Placement> placements) {
    this.files = List.copyOf(files);
    instances = new Instances(placements);
  }

  /** Starts an empty scene. */
  public static Builder builder() {
    return new Builder();
  }

  @Override
  public Query newQuery() {
    return new Query(instances);
  }

  /** Returns a box around every instance, or one of all zeros for an empty scene. */
  @Override
  public Bounds bounds() {
    return instances.bounds;
  }

  @Override
  public void boxes(int depth, Consumer<Bounds> visitor) {
    LevelBoxes.visit(instances.tree, instances.gate, bounds(), depth, visitor);
  }

  /** As {@link Bvh#triangle}, for a triangle where one instance places it. */
  public boolean triangle(int instance, int triangle, Hit hit) {
    return files.get(instance).triangles().read(instances, instance, triangle, hit);
  }

  /** Returns the number of instances. */
  public int size() {
    return files.size();
  }

  /** Returns the file that an instance places, whose names and materials its hits count. */
  public Bvh bvh(int instance) {
    return files.get(instance);
  }

  /**
   * Collects instances on one thread. They are numbered from 0 in the order that they are added.
   */
  public static final class Builder {
    private final List<Bvh> files = new ArrayList<>();
    private final List<Placement> placements = new ArrayList<>();

    private Builder() {}

    /**
     * Places a file.
     *
     * @throws IllegalArgumentException if the transform is not finite or has no inverse, or past
     *     2^24 instances
     * @throws IllegalStateException if the file is closed
     */
    public Builder add(Bvh bvh, Transform transform) {
      if (files.size() == HitRecords.MAX_INSTANCES) {
        throw new IllegalArgumentException("a scene holds at most " + files.size() + " instances");
      }
      bvh.mesh.gate.checkOpen();
      placements.add(new Placement(bvh.mesh, transform.rows));
      files.add(bvh);
      return this;
    }

    /**
     * Builds a scene of the instances so far. More may be added afterwards, for another scene.
     *
     * @throws IllegalArgumentException if they are more than 2e18 units across
     * @throws IllegalStateException if a file is closed
     */
    public Scene build() {
      return new Scene(files, placements);
    }
  }
}
