package dev.boxwood.benchmarks;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boxwood.builder.Mesh;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes a mesh's triangles, as floats, in the formats whose reading is timed. */
final class MeshWriter {
  private final double[] xyz;
  private final int[] indices;

  MeshWriter(Mesh mesh) {
    xyz = mesh.positions();
    indices = mesh.indices();
  }

  void write(String format, Path file) throws IOException {
    switch (format) {
      case "stl" -> Files.write(file, stl());
      case "ply" -> Files.write(file, ply());
      case "glb" -> Files.write(file, glb());
      case "text-stl" -> writeTextStl(file);
      case "text-ply" -> writeTextPly(file);
      default -> throw new IllegalArgumentException("no format is named " + format);
    }
  }

  private byte[] stl() {
    ByteBuffer bytes = ByteBuffer.allocate(84 + 50 * (indices.length / 3)).order(LITTLE_ENDIAN);
    bytes.putInt(80, indices.length / 3);
    for (int corner = 0; corner < indices.length; corner++) {
      putVertex(bytes.position(96 + 50 * (corner / 3) + 12 * (corner % 3)), indices[corner]);
    }
    return bytes.array();
  }

  private byte[] ply() {
    byte[] header = plyHeader("binary_little_endian").getBytes(US_ASCII);
    ByteBuffer bytes =
        ByteBuffer.allocate(header.length + 4 * xyz.length + 13 * (indices.length / 3));
    putVertices(bytes.order(LITTLE_ENDIAN).put(header));
    for (int at = 0; at < indices.length; at += 3) {
      bytes.put((byte) 3).putInt(indices[at]).putInt(indices[at + 1]).putInt(indices[at + 2]);
    }
    return bytes.array();
  }

  private byte[] glb() {
    int length = 4 * (xyz.length + indices.length);
    String json =
        String.format(
            Locale.ROOT,
            """
            {"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
             "accessors": [
              {"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": %d},
              {"bufferView": 0, "type": "SCALAR", "componentType": 5125, "count": %d, "byteOffset": %d}],
             "bufferViews": [{"buffer": 0, "byteLength": %4$d}], "buffers": [{"byteLength": %4$d}]}
            """,
            xyz.length / 3,
            indices.length,
            4 * xyz.length,
            length);
    json += " ".repeat(-json.length() & 3);
    ByteBuffer bytes = ByteBuffer.allocate(28 + json.length() + length).order(LITTLE_ENDIAN);
    bytes.put("glTF".getBytes(US_ASCII)).putInt(2).putInt(bytes.capacity());
    bytes.putInt(json.length()).put(("JSON" + json).getBytes(US_ASCII));
    putVertices(bytes.putInt(length).put("BIN\0".getBytes(US_ASCII)));
    bytes.asIntBuffer().put(indices);
    return bytes.array();
  }

  private void writeTextStl(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("solid\n");
      for (int corner = 0; corner < indices.length; corner++) {
        out.write(corner % 3 == 0 ? "facet normal 0 0 0\nouter loop\n" : "");
        out.write("vertex " + spelled(indices[corner]));
        out.write(corner % 3 == 2 ? "endloop\nendfacet\n" : "");
      }
      out.write("endsolid\n");
    }
  }

  private void writeTextPly(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(plyHeader("ascii"));
      for (int vertex = 0; vertex < xyz.length / 3; vertex++) {
        out.write(spelled(vertex));
      }
      for (int at = 0; at < indices.length; at += 3) {
        out.write("3 " + indices[at] + " " + indices[at + 1] + " " + indices[at + 2] + "\n");
      }
    }
  }

  private String plyHeader(String format) {
    return String.format(
        Locale.ROOT,
        """
        ply
        format %s 1.0
        element vertex %d
        property float x
        property float y
        property float z
        element face %d
        property list uchar int vertex_indices
        end_header
        """,
        format,
        xyz.length / 3,
        indices.length / 3);
  }

  private void putVertices(ByteBuffer bytes) {
    for (int vertex = 0; vertex < xyz.length / 3; vertex++) {
      putVertex(bytes, vertex);
    }
  }

  private void putVertex(ByteBuffer bytes, int vertex) {
    for (int axis = 0; axis < 3; axis++) {
      bytes.putFloat((float) xyz[3 * vertex + axis]);
    }
  }

  private String spelled(int vertex) {
    int at = 3 * vertex;
    return (float) xyz[at] + " " + (float) xyz[at + 1] + " " + (float) xyz[at + 2] + "\n";
  }
}
