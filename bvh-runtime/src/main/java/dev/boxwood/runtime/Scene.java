package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.file.LevelBoxes;
import dev.boxwood.runtime.internal.scene.Changes;
import dev.boxwood.runtime.internal.scene.Instances;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Open files placed any number of times, queried as one mesh is. Instances share their file's
 * memory. A scene does not own its files, and stops answering while it has one that is closed.
 *
 * <p>Whatever the transform, t is in units of the world's direction, normals are perpendicular to
 * the placed surface, and the front stays the side that it was in the file.
 *
 * <p>Any thread may add, move and remove instances at any time, and queries stay valid. <b>Changes
 * become visible together, to every thread, in {@link #commit}, which must not overlap a query.</b>
 * Until then every method that reads the scene sees it as it was.
 *
 * <p>A number that no instance has throws {@link IndexOutOfBoundsException}. A transform that is
 * not finite or has no inverse throws {@link IllegalArgumentException}, and changes nothing.
 */
public final class Scene implements Traceable {
  /** The layer of an instance that is given none. */
  public static final int DEFAULT_LAYER = 1;

  private final Instances instances = new Instances();
  private final Changes changes = new Changes(instances);

  // Guarded by the instances, as the changes are.
  private final double[] rows = new double[12];

  /** Makes an empty scene. */
  public Scene() {}

  /** Starts a list of instances, from which scenes are built. */
  public static Builder builder() {
    return new Builder();
  }

  /** Places a file on the {@link #DEFAULT_LAYER}, as {@link #add(Bvh, Transform, int)} does. */
  public int add(Bvh bvh, Transform transform) {
    return add(bvh, transform, DEFAULT_LAYER);
  }

  /**
   * Places a file, and returns the number that the instance keeps until it is removed. Numbers
   * count up from 0, but one that an earlier commit has freed is used first.
   *
   * @param layers a bit for each {@linkplain Query#layers layer} that it is on
   * @throws IllegalArgumentException past 2^24 instances
   * @throws IllegalStateException if the file is closed
   */
  public int add(Bvh bvh, Transform transform, int layers) {
    synchronized (instances) {
      return changes.add(bvh, bvh.mesh, transform.rows, layers);
    }
  }

  /** Replaces an instance's transform. */
  public void move(int instance, Transform transform) {
    synchronized (instances) {
      changes.move(instance, transform.rows);
    }
  }

  /**
   * Replaces an instance's transform by a rotation and then a translation, with no scale.
   *
   * @throws IllegalArgumentException as {@link Transform#ofQuaternionXyzw} does
   */
  public void move(
      int instance, double x, double y, double z, double qx, double qy, double qz, double qw) {
    synchronized (instances) {
      Transform.writeQuaternion(qx, qy, qz, qw, rows);
      rows[3] = x;
      rows[7] = y;
      rows[11] = z;
      changes.move(instance, rows);
    }
  }

  /** Replaces an instance's transform by what {@link Transform#ofColumnMajor} makes of a matrix. */
  public void moveColumnMajor(int instance, double[] matrix) {
    synchronized (instances) {
      changes.move(instance, Transform.read(null, matrix, true, rows));
    }
  }

  /** As {@link #moveColumnMajor(int, double[])}. */
  public void moveColumnMajor(int instance, float[] matrix) {
    synchronized (instances) {
      changes.move(instance, Transform.read(matrix, null, true, rows));
    }
  }

  /** Replaces an instance's translation, and keeps its rotation and scale. */
  public void moveTo(int instance, double x, double y, double z) {
    synchronized (instances) {
      changes.moveTo(instance, x, y, z);
    }
  }

  /** Puts an instance on other {@linkplain Query#layers layers}. With 0, no query sees it. */
  public void setLayers(int instance, int layers) {
    synchronized (instances) {
      changes.setLayers(instance, layers);
    }
  }

  /** Removes an instance. After the commit, a file that has no instance left may be closed. */
  public void remove(int instance) {
    synchronized (instances) {
      changes.remove(instance);
    }
  }

  /**
   * Makes the changes so far visible. From then on, an earlier hit on an instance that was moved or
   * removed throws {@link IllegalStateException} for what it has not yet read from the file. If the
   * commit throws, the scene is as it was and the changes go on waiting.
   *
   * @throws IllegalStateException if a query of this scene is running; one that starts during the
   *     commit throws instead
   * @throws IllegalArgumentException if the instances would be more than 2e18 units across
   */
  public void commit() {
    synchronized (instances) {
      changes.commit();
    }
  }

  @Override
  public Query newQuery() {
    return new Query(instances);
  }

  /** Returns a box around every instance that is on a layer, or one of all zeros if none is. */
  @Override
  public Bounds bounds() {
    return instances.bounds();
  }

  @Override
  public void boxes(int depth, Consumer<Bounds> visitor) {
    // A commit may replace the tree, so the pass comes first.
    Gate.Pass pass = instances.gate.newPass();
    pass.enter();
    try {
      LevelBoxes.visit(instances.tree, instances.gate, bounds(), depth, visitor);
    } finally {
      pass.leave();
    }
  }

  /** As {@link Bvh#triangle}, for a triangle where one instance places it. */
  public boolean triangle(int instance, int triangle, Hit hit) {
    synchronized (instances) {
      return bvh(instance).triangles().read(instances, instance, triangle, hit);
    }
  }

  /** Returns the number of instances. */
  public int size() {
    return instances.size();
  }

  /** Returns the instances' numbers, lowest first. Removing leaves gaps between them. */
  public IntStream instances() {
    return IntStream.of(instances.numbers());
  }

  /** Returns the file that an instance places, whose names and materials its hits count. */
  public Bvh bvh(int instance) {
    Bvh file = instances.file(instance);
    if (file == null) {
      throw Changes.noSuch(instance);
    }
    return file;
  }

  /** Returns the layers that an instance is on. */
  public int layers(int instance) {
    synchronized (instances) {
      if (instances.file(instance) == null) {
        throw Changes.noSuch(instance);
      }
      return instances.layers(Instances.reference(instance));
    }
  }

  /**
   * Collects instances on one thread. They are numbered from 0 in the order that they are added.
   */
  public static final class Builder {
    private record Item(Bvh bvh, Transform transform, int layers) {}

    private final List<Item> items = new ArrayList<>();

    private Builder() {}

    /** Places a file on the {@link #DEFAULT_LAYER}. */
    public Builder add(Bvh bvh, Transform transform) {
      return add(bvh, transform, DEFAULT_LAYER);
    }

    /** Places a file, and throws as {@link Scene#add(Bvh, Transform, int)} does. */
    public Builder add(Bvh bvh, Transform transform, int layers) {
      Changes.checkRoom(items.size());
      bvh.mesh.gate.checkOpen();
      Placement.check(transform.rows);
      items.add(new Item(bvh, transform, layers));
      return this;
    }

    /**
     * Builds a scene of the instances so far. More may be added afterwards, for another scene.
     *
     * @throws IllegalArgumentException if they are more than 2e18 units across
     * @throws IllegalStateException if a file is closed
     */
    public Scene build() {
      Scene scene = new Scene();
      items.forEach(item -> scene.add(item.bvh, item.transform, item.layers));
      scene.commit();
      return scene;
    }
  }
}
