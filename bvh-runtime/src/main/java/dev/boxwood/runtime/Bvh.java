package dev.boxwood.runtime;

import dev.boxwood.proto.Vector;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.file.LevelBoxes;
import dev.boxwood.runtime.internal.file.MeshLoader;
import dev.boxwood.runtime.internal.file.Names;
import dev.boxwood.runtime.internal.proximity.PointWarmUp;
import dev.boxwood.runtime.internal.ray.Stage;
import dev.boxwood.runtime.internal.scene.LoneMesh;
import dev.boxwood.runtime.internal.step.Kernel;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An open baked file. Any number of threads may share it, each with its own {@link Query}.
 *
 * <pre>{@code
 * try (Bvh bvh = Bvh.open(Path.of("mesh.bvhpb"))) {
 *   Hit hit = new Hit();
 *   if (bvh.newQuery().closestHit(new Ray().set(0, 0, 5, 0, 0, -1), hit)) {
 *     System.out.println("face " + hit.face() + " at t = " + hit.t());
 *   }
 * }
 * }</pre>
 *
 * <p>It holds a mapping but no file descriptor. The file may be deleted or replaced by a rename
 * meanwhile. Overwriting it in place gives wrong answers and can end the JVM; where that may
 * happen, open it with {@link OpenMode#COPY}.
 *
 * <p>After {@link #close}, every method but {@link #info} and {@link #bounds} throws {@link
 * IllegalStateException}.
 */
public final class Bvh implements Traceable, AutoCloseable {
  final BakedMesh mesh;
  private final LoneMesh alone;
  private volatile @Nullable TriangleIndex triangles;

  private Bvh(BakedMesh mesh) {
    this.mesh = mesh;
    alone = new LoneMesh(mesh);
  }

  /**
   * Checks a file and maps it.
   *
   * @throws BvhFileException if it is truncated, damaged, too new or not a Boxwood file
   * @throws IOException if it cannot be read
   */
  public static Bvh open(Path file) throws IOException {
    return open(file, OpenMode.CHECKED);
  }

  /** Opens a file in a chosen mode, and throws as {@link #open(Path)} does. */
  public static Bvh open(Path file, OpenMode mode) throws IOException {
    return new Bvh(MeshLoader.open(file, Objects.requireNonNull(mode)));
  }

  /** Copies and checks a file's bytes, and throws as {@link #open(Path)} does. */
  public static Bvh open(byte[] bytes) throws IOException {
    return new Bvh(MeshLoader.open("byte array", bytes));
  }

  /**
   * Copies and checks a resource of less than 2 GiB, as found by {@link Class#getResource}, and
   * throws as {@link #open(Path)} does.
   *
   * @throws NullPointerException for null, which is how {@code getResource} says that it found none
   */
  public static Bvh open(URL resource) throws IOException {
    try (InputStream in = Objects.requireNonNull(resource, "no such resource").openStream()) {
      return new Bvh(MeshLoader.open(resource.toString(), in.readAllBytes()));
    }
  }

  /**
   * Returns the kernel that this JVM runs once it is {@linkplain #warmUp warm}: {@code vector-256},
   * {@code vector-128} or {@code scalar}. All give the same answers.
   */
  public static String kernel() {
    return Kernel.name();
  }

  /**
   * Waits until the JIT has compiled the vector kernel, which takes a few seconds. Without this
   * call, queries start on the scalar kernel and change over by themselves. It returns at once if
   * the kernel is warm or cannot run, and early, with the flag set, if the thread is interrupted.
   */
  public static void warmUp() {
    Stage.awaitAll();
    PointWarmUp.awaitAll();
  }

  @Override
  public Query newQuery() {
    return new Query(alone);
  }

  /** Returns the source's bounds. A stored corner may lie outside by its rounding to a float. */
  @Override
  public Bounds bounds() {
    Vector min = mesh.header.getMesh().getMin();
    Vector max = mesh.header.getMesh().getMax();
    return new Bounds(min.getX(), min.getY(), min.getZ(), max.getX(), max.getY(), max.getZ());
  }

  /** Returns counts, health and build settings. */
  public BvhInfo info() {
    return BvhInfo.of(mesh.header, mesh.attributes);
  }

  /** Returns the names that {@link Triangle#object} counts. */
  public List<String> objects() {
    return names().of(Names.Kind.OBJECT);
  }

  /** Returns the names that {@link Triangle#group} counts. */
  public List<String> groups() {
    return names().of(Names.Kind.GROUP);
  }

  /** Returns the materials that {@link Triangle#material} counts. */
  public List<Material> materials() {
    return names().materials;
  }

  private Names names() {
    mesh.gate.checkOpen();
    return mesh.attributes.names();
  }

  /**
   * Reads a triangle by its number, as a hit on the middle of its front with t = 0. The first call
   * walks the whole tree, and keeps 5 bytes of heap for each triangle.
   *
   * @return false, and the hit is a miss, for a triangle with no area, which is not stored
   * @throws IndexOutOfBoundsException unless the number is below {@link BvhInfo.Mesh#triangles}
   */
  public boolean triangle(int triangle, Hit hit) {
    return triangles().read(alone, 0, triangle, hit);
  }

  TriangleIndex triangles() {
    TriangleIndex known = triangles;
    return known != null ? known : indexTriangles();
  }

  private TriangleIndex indexTriangles() {
    synchronized (alone) {
      TriangleIndex known = triangles;
      if (known == null) {
        known = new TriangleIndex(this);
        triangles = known;
      }
      return known;
    }
  }

  @Override
  public void boxes(int depth, Consumer<Bounds> visitor) {
    LevelBoxes.visit(mesh.tree, mesh.gate, bounds(), depth, visitor);
  }

  /**
   * Checks the whole file, and that every triangle is reachable and inside its boxes.
   *
   * @throws BvhFileException naming the first fault found
   */
  public void verify() throws IOException {
    Gate.Pass pass = mesh.gate.newPass();
    pass.enter();
    try {
      mesh.verify();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      pass.leave();
    }
  }

  /**
   * Waits for the calls that other threads are in, and unmaps the file. After that, its queries and
   * those of scenes that use it throw {@link IllegalStateException}. Closing twice does no harm. A
   * file that is dropped instead is freed some time after nothing can reach it.
   *
   * @throws IllegalStateException if called from a filter or visitor of this file or of its scenes;
   *     the file then stays open
   */
  @Override
  public void close() {
    mesh.close();
  }
}
