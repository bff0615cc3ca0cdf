package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshBuilder;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.internal.mesh.Counts;
import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.Polygons;
import dev.boxwood.builder.internal.obj.Block.Run;
import dev.boxwood.builder.internal.source.FaceList;
import dev.boxwood.builder.internal.source.SyntaxException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;

/** Hands a file's blocks to a mesh's builder in their order, and remembers their lines. */
final class ObjContent {
  final MeshBuilder mesh = Mesh.builder();
  final LibraryNames libraries = new LibraryNames();

  /** The materials that faces have. */
  final Set<String> materials = new LinkedHashSet<>();

  private final Skipped skipped = new Skipped();
  private final LineNumbers vertexLines = new LineNumbers();
  private final LineNumbers faceLines = new LineNumbers();

  /** The current material, until a face has had it. */
  private String material = "";

  private int normals;
  private int texcoords;
  private long nextLine = 1;
  private boolean empty = true;

  /** Adds the next block. Throws {@link GeometryException} at a fault or a limit. */
  void add(Block block) {
    if (block.fault != null) {
      throw GeometryException.atLine(nextLine + block.lines, block.fault);
    }
    for (Run run : block.runs) {
      if (block.hasRelativeReferences) {
        Block.resolve(run.faces().vertices, vertexLines.count());
        Block.resolve(run.faces().normals, normals);
        Block.resolve(run.faces().texcoords, texcoords);
      }
      add(run);
    }
    mesh.positions(block.positions).normals(block.normals).texcoords(block.texcoords);
    normals += block.normals.length / 3;
    texcoords += block.texcoords.length / 2;
    vertexLines.add(nextLine, block.vertexLines);
    faceLines.add(nextLine, block.faceLines);
    skipped.add(block.skipped, nextLine);
    try {
      for (String statement : block.libraries.statements) {
        libraries.add(statement);
      }
    } catch (SyntaxException e) {
      throw new GeometryException(e.fault);
    }
    nextLine += block.lines;
    empty = false;
  }

  /** Notes what was skipped. Throws {@link GeometryException} if that was everything. */
  void finish() {
    if (faceLines.count() == 0) {
      throw new GeometryException(whyNoFaces());
    }
    String summary = skipped.summary();
    if (!summary.isEmpty()) {
      mesh.warn("skipped " + summary);
    }
  }

  /** Words a fault as the file's author sees it: by line, with vertices counted from 1. */
  MeshException locate(Path path, GeometryException e) {
    int vertex = e.vertex + 1;
    if (e.face >= 0) {
      return new MeshException(
          path,
          faceLines.of(e.face),
          e.vertex < 0
              ? "a negative index of the face reaches back past the first vertex"
              : "the face names vertex " + vertex + ", but there are only " + vertexLines.count());
    }
    return e.vertex >= 0
        ? new MeshException(path, vertexLines.of(e.vertex), "vertex " + vertex + " " + e.fault)
        : new MeshException(path, e.line, e.fault);
  }

  private void add(Run run) {
    if (run.object() != null) {
      mesh.object(run.object());
    }
    if (run.group() != null) {
      mesh.group(run.group());
    }
    if (run.material() != null) {
      material = run.material();
      mesh.material(material);
    }
    Polygons faces = run.faces();
    if (faces.sizes.length > 0 && !material.isEmpty()) {
      materials.add(material);
      material = "";
    }
    FaceList.addTo(mesh, faces);
  }

  private String whyNoFaces() {
    if (vertexLines.count() > 0) {
      String rest = skipped.summary();
      return "the file has no faces, only "
          + Counts.vertices(vertexLines.count())
          + (rest.isEmpty() ? "" : ", " + rest);
    }
    if (skipped.definesMaterials) {
      return ForeignFormats.looksLike("an MTL material library");
    }
    if (skipped.hasUnknown()) {
      return ForeignFormats.looksLike("other text, with " + skipped.summary());
    }
    return empty ? "the file is empty" : "the file has no faces";
  }
}
