package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.Limits;
import dev.boxwood.builder.internal.mesh.Points;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The blocks of a file in their order, and their totals. */
final class ObjContent {
  final List<Block> blocks = new ArrayList<>();
  final Points points = Points.growing();
  final Set<String> libraries = new LinkedHashSet<>();
  final Skipped skipped = new Skipped();
  int normals;
  int texcoords;
  int faces;
  int triangles;

  private long nextLine = 1;

  /** Adds the next block. Throws {@link GeometryException} at a fault or a limit. */
  void add(Block block) {
    block.lineBase = nextLine;
    block.vertexBase = points.count();
    block.normals.base = normals;
    block.texcoords.base = texcoords;
    block.faceBase = faces;
    block.triangleBase = triangles;
    nextLine += block.lines;
    if (block.fault != null) {
      throw GeometryException.atLine(nextLine, block.fault);
    }
    sum(points.count(), block.positions.length / 3, Limits.VERTICES, "vertices");
    normals = sum(normals, block.normals.values.length / 3, Limits.VERTICES, "normals");
    texcoords =
        sum(texcoords, block.texcoords.values.length / 2, Limits.VERTICES, "texture coordinates");
    triangles = sum(triangles, block.triangles, Limits.TRIANGLES, "triangles");
    faces = sum(faces, block.faceEnds.length, Limits.TRIANGLES, "faces");
    points.append(block.positions);
    block.positions = new double[0];
    libraries.addAll(block.libraries);
    skipped.add(block.skipped, block.lineBase);
    blocks.add(block);
  }

  /** Says what the file holds instead of faces. */
  String whyNoFaces() {
    if (points.count() > 0) {
      String rest = skipped.summary();
      return "the file has no faces, only "
          + points.count()
          + (points.count() == 1 ? " vertex" : " vertices")
          + (rest.isEmpty() ? "" : ", " + rest);
    }
    if (skipped.definesMaterials) {
      return "not an OBJ file; it looks like an MTL material library";
    }
    if (skipped.hasUnknown()) {
      return "not an OBJ file; it looks like other text, with " + skipped.summary();
    }
    return blocks.isEmpty() ? "the file is empty" : "the file has no faces";
  }

  /** Words a fault as the file's author sees it: by line, with vertices counted from 1. */
  MeshException locate(Path path, GeometryException e) {
    for (Block block : blocks) {
      int vertex = e.vertex - block.vertexBase;
      if (vertex >= 0 && vertex < block.vertexLines.length) {
        long line = block.lineBase + block.vertexLines[vertex];
        return new MeshException(path, line, "vertex " + (e.vertex + 1) + " " + e.fault);
      }
    }
    return new MeshException(path, e.line, e.fault);
  }

  private static int sum(int total, int more, int limit, String things) {
    if (more > limit - total) {
      throw new GeometryException(Limits.exceeded(limit, things));
    }
    return total + more;
  }
}
