package dev.boxwood.builder.internal.obj;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boxwood.builder.Progress;
import dev.boxwood.builder.internal.mesh.MeshData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;

/** Reads test meshes from text, and spells them out for comparison. */
final class Meshes {
  static final String SQUARE = "v 0 0 1\nv 4 0 1\nv 4 3 1\nv 0 3 1\n";

  /** Has every kind of statement that reaches a baked file. */
  static final String SAMPLE =
      """
      o big box
      v 0.5 0 1
      v 4.25 0 1
      v 4.25 3 1
      v 0.5 3 1
      v 2 1 1
      vt 0 0.5
      vt 1 0.5
      vn 0 0 1
      g lid
      usemtl dull red
      f 1/1/1 2/2/1 3/1/1
      f 1//1 5//1 3//1 4//1
      g side
      f 1/2 2/1 5/2
      f 1 2 4
      """;

  private Meshes() {}

  static MeshData read(Path folder, String text) throws IOException {
    return read(folder, text.getBytes(UTF_8));
  }

  static MeshData read(Path folder, byte[] bytes) throws IOException {
    return ObjFile.read(Files.write(folder.resolve("mesh.obj"), bytes), 2, Progress.NONE);
  }

  static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  static String describe(MeshData mesh) {
    return Arrays.deepToString(
        new Object[] {
          mesh.origin,
          mesh.positions,
          mesh.indices,
          mesh.faceCount,
          mesh.faces,
          mesh.degenerate,
          mesh.normals,
          mesh.normalIndices,
          mesh.texcoords,
          mesh.texcoordIndices,
          mesh.parts,
          mesh.catalog.toByteArray()
        });
  }
}
