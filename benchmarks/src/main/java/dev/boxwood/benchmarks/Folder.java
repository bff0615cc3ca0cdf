package dev.boxwood.benchmarks;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** One mesh's arrays and baked files, as all the workers read them. */
record Folder(Path path) {
  boolean has(String name) {
    return Files.exists(file(name));
  }

  double[] doubles(String name) throws IOException {
    ByteBuffer bytes = read(name);
    double[] values = new double[bytes.remaining() / Double.BYTES];
    bytes.asDoubleBuffer().get(values);
    return values;
  }

  Path baked(String tree) {
    return path.resolve(tree + ".bvhpb");
  }

  float[] floats(String name) throws IOException {
    ByteBuffer bytes = read(name);
    float[] values = new float[bytes.remaining() / Float.BYTES];
    bytes.asFloatBuffer().get(values);
    return values;
  }

  int[] ints(String name) throws IOException {
    ByteBuffer bytes = read(name);
    int[] values = new int[bytes.remaining() / Integer.BYTES];
    bytes.asIntBuffer().get(values);
    return values;
  }

  /** Places a mesh by each of the folder's transforms. */
  Scene scene(Bvh bvh) throws IOException {
    float[] matrices = floats("transforms");
    Scene.Builder scene = Scene.builder();
    for (int at = 0; at < matrices.length; at += 12) {
      double[] rows = IntStream.range(at, at + 12).mapToDouble(i -> matrices[i]).toArray();
      scene.add(bvh, Transform.of(rows));
    }
    return scene.build();
  }

  void write(String name, float[] values) throws IOException {
    byte[] bytes = new byte[Integer.BYTES * values.length];
    view(bytes).asFloatBuffer().put(values);
    Files.write(file(name), bytes);
  }

  void write(String name, double[] values) throws IOException {
    byte[] bytes = new byte[Double.BYTES * values.length];
    view(bytes).asDoubleBuffer().put(values);
    Files.write(file(name), bytes);
  }

  void write(String name, int[] values) throws IOException {
    byte[] bytes = new byte[Integer.BYTES * values.length];
    view(bytes).asIntBuffer().put(values);
    Files.write(file(name), bytes);
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }

  private ByteBuffer read(String name) throws IOException {
    return view(Files.readAllBytes(file(name)));
  }

  private Path file(String name) {
    return path.resolve(name + ".bin");
  }
}
