package dev.boxwood.benchmarks;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.ConvexShape;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.IndexedTriangleList;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.TransformedShape;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActiveEdgeMode;
import com.github.stephengold.joltjni.enumerate.EBackFaceMode;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import dev.boxwood.builder.Mesh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;

/**
 * Jolt's casts against one mesh, by its quickest way: the release build in floats, straight at the
 * mesh with no broad phase, and with every object made and every answer read off the clock.
 */
final class JoltCaster {
  private static final String LIBRARY = "/linux/x86-64/com/github/stephengold/libjoltjni.so";

  /** So few casts that their objects stay in the cache. */
  private static final int RUN = 128;

  /** Jolt's tolerances are made for metres, so the mesh is scaled to this diagonal. */
  private static final double METRES = 30;

  private final double scale;
  private final TransformedShape level;
  private final ShapeCastSettings settings = new ShapeCastSettings();
  private final ShapeFilter filter = new ShapeFilter();
  private final RVec3 base = new RVec3();

  @SuppressWarnings("restricted")
  static void load() throws IOException {
    Path file = Files.createTempFile("libjoltjni", ".so");
    try (InputStream in = JoltCaster.class.getResourceAsStream(LIBRARY)) {
      if (in == null) {
        throw new IOException("jolt-jni's native library is missing; run benchmarks/sweeps");
      }
      Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
      System.load(file.toString());
    } finally {
      Files.delete(file);
    }
    Jolt.registerDefaultAllocator();
    Jolt.newFactory();
    Jolt.registerTypes();
  }

  JoltCaster(Mesh mesh, double diagonal) {
    scale = METRES / diagonal;
    double[] xyz = mesh.positions();
    int[] indices = mesh.indices();
    Float3[] points = new Float3[xyz.length / 3];
    Arrays.setAll(
        points,
        i -> new Float3(scaled(xyz[3 * i]), scaled(xyz[3 * i + 1]), scaled(xyz[3 * i + 2])));
    IndexedTriangleList triangles = new IndexedTriangleList();
    triangles.resize(indices.length / 3);
    for (int at = 0; at < indices.length; at += 3) {
      try (IndexedTriangle triangle =
          new IndexedTriangle(indices[at], indices[at + 1], indices[at + 2])) {
        triangles.set(at / 3, triangle);
      }
    }
    PhysicsSystem system = new PhysicsSystem();
    system.init(
        1, 0, 1, 1, new MapObj2Bp(1, 1).add(0, 0), new ObjVsBpFilter(1, 1), new ObjVsObjFilter(1));
    BodyCreationSettings body =
        new BodyCreationSettings(
            new MeshShapeSettings(points, triangles), base, new Quat(), EMotionType.Static, 0);
    level = system.getBodyInterface().createBody(body).getTransformedShape();
    settings.setBackFaceModeTriangles(EBackFaceMode.CollideWithBackFaces);
    settings.setActiveEdgeMode(EActiveEdgeMode.CollideWithAll);
    settings.setUseShrunkenShapeAndConvexRadius(true);
  }

  /** Writes each move's t, and returns the nanoseconds that the casts took. */
  long cast(Moves moves, double[] answers) {
    // Jolt stops a shape that touches anything, so one that slides has to be a little thinner.
    float radius = scaled(moves.radius() * (moves.kind() == Moves.Kind.SLIDING ? 0.998 : 1));
    settings.setReturnDeepestPoint(moves.kind() == Moves.Kind.SUNK);
    RShapeCast[] casts = new RShapeCast[RUN];
    ClosestHitCastShapeCollector[] found = new ClosestHitCastShapeCollector[RUN];
    long spent = 0;
    try (ConvexShape shape =
        moves.half() == 0
            ? new SphereShape(radius)
            : new CapsuleShape(scaled(moves.half()), radius)) {
      for (int from = 0; from < Moves.COUNT; from += RUN) {
        for (int i = 0; i < RUN; i++) {
          try (RMat44 start = RMat44.sTranslation(vector(moves, 2 * (from + i)).toRVec3())) {
            casts[i] =
                new RShapeCast(shape, new Vec3(1, 1, 1), start, vector(moves, 2 * (from + i) + 1));
          }
          found[i] = new ClosestHitCastShapeCollector();
        }
        spent +=
            Stopwatch.nanos(
                () -> {
                  for (int i = 0; i < RUN; i++) {
                    level.castShape(casts[i], settings, base, found[i], filter);
                  }
                });
        for (int i = 0; i < RUN; i++) {
          answers[from + i] =
              found[i].hadHit() ? found[i].getHit().getFraction() : Double.POSITIVE_INFINITY;
          casts[i].close();
          found[i].close();
        }
      }
    }
    return spent;
  }

  private Vec3 vector(Moves moves, int index) {
    double[] rows = moves.rows();
    return new Vec3(
        scaled(rows[3 * index]), scaled(rows[3 * index + 1]), scaled(rows[3 * index + 2]));
  }

  private float scaled(double length) {
    return (float) (length * scale);
  }
}
