package dev.boxwood.conformance.rendering;

import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.Strategy;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.tracer.RenderOptions;
import dev.boxwood.tracer.Renderer;
import dev.boxwood.tracer.Vec3;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes a small OBJ with materials, at any scale and place, and bakes it. */
final class Sketch {
  static final Vec3 X = new Vec3(1, 0, 0);
  static final Vec3 Y = new Vec3(0, 1, 0);
  static final Vec3 Z = new Vec3(0, 0, 1);

  private final Path folder;
  private final double scale;
  private final Vec3 offset;
  private final StringBuilder obj = new StringBuilder("mtllib sketch.mtl\n");
  private final StringBuilder mtl = new StringBuilder();
  private int materials;

  Sketch(Path folder) {
    this(folder, 1, 0);
  }

  Sketch(Path folder, double scale, double offset) {
    this.folder = folder;
    this.scale = scale;
    this.offset = Vec3.all(offset);
  }

  static Bvh sample(String name) throws IOException {
    Path samples =
        Files.isDirectory(Path.of("samples")) ? Path.of("samples") : Path.of("../samples");
    Mesh mesh = Mesh.read(samples.resolve("meshes").resolve(name));
    return Bvh.open(Baker.bake(mesh, BuildOptions.defaults().withStrategy(Strategy.SAH)));
  }

  static int[] pixels(Traceable world, RenderOptions options) {
    BufferedImage picture = Renderer.render(world, options);
    return picture.getRGB(0, 0, options.width(), options.height(), null, 0, options.width());
  }

  /** Returns the red, green and blue bytes in the middle of the picture. */
  static Vec3 middle(Bvh bvh, RenderOptions options) {
    int rgb = pixels(bvh, options.withSize(9, 9).withAntialias(1))[40];
    return new Vec3(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255);
  }

  Vec3 place(Vec3 point) {
    return offset.plus(point, scale);
  }

  RenderOptions looking(Vec3 from, Vec3 at) {
    return RenderOptions.defaults().withEye(place(from)).withLookAt(place(at));
  }

  /** Starts a material, from MTL statements. */
  Sketch material(String... statements) {
    mtl.append("newmtl m" + ++materials + "\n" + String.join("\n", statements) + "\n");
    obj.append("usemtl m" + materials + "\n");
    return this;
  }

  /** Adds a parallelogram whose front is toward a cross b. */
  Sketch quad(Vec3 centre, Vec3 a, Vec3 b) {
    Vec3 first = centre.plus(a.plus(b), -0.5);
    for (Vec3 corner : List.of(first, first.plus(a), first.plus(a).plus(b), first.plus(b))) {
      vertex(corner);
    }
    obj.append("f -4 -3 -2 -1\n");
    return this;
  }

  /** Adds a box around the origin, which faces inward if {@code facing} is -1. */
  Sketch box(Vec3 size, int facing) {
    Vec3[] sides = {X.times(size), Y.times(size), Z.times(size)};
    for (int axis = 0; axis < 3; axis++) {
      for (int sign : new int[] {-1, 1}) {
        quad(
            sides[axis].times(0.5 * sign),
            sides[(axis + 1) % 3].times(sign * facing),
            sides[(axis + 2) % 3]);
      }
    }
    return this;
  }

  /** Adds the six sides of a prism around the y axis, with the normals of a unit cylinder. */
  Sketch prism() {
    for (int side = 0; side < 6; side++) {
      for (int corner = 0; corner < 4; corner++) {
        double angle = (side + (corner == 1 || corner == 2 ? 1 : 0)) * Math.PI / 3;
        Vec3 normal = new Vec3(Math.cos(angle), 0, -Math.sin(angle));
        vertex(normal.plus(Y, corner < 2 ? -1 : 1));
        obj.append("vn " + normal.x() + " 0 " + normal.z() + "\n");
      }
      obj.append("f -4//-4 -3//-3 -2//-2 -1//-1\n");
    }
    return this;
  }

  private void vertex(Vec3 point) {
    Vec3 placed = place(point);
    obj.append("v " + placed.x() + " " + placed.y() + " " + placed.z() + "\n");
  }

  Bvh bake() throws IOException {
    return bake(BuildOptions.defaults());
  }

  Bvh bake(BuildOptions options) throws IOException {
    Files.writeString(folder.resolve("sketch.mtl"), mtl);
    Path file = Files.writeString(folder.resolve("sketch.obj"), obj);
    return Bvh.open(Baker.bake(Mesh.read(file), options));
  }
}
