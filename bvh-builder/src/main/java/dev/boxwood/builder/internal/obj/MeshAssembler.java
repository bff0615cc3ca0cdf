package dev.boxwood.builder.internal.obj;

import dev.boxwood.builder.internal.mesh.GeometryException;
import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Triangulator;
import dev.boxwood.runtime.internal.parallel.Parallel;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Turns faces into triangles with their normals and texture coordinates, a block at a time. */
final class MeshAssembler {
  private static final int[] WHOLE_FACE = {0, 1, 2};

  private final ObjContent content;
  private final int[] indices;
  private final int @Nullable [] faces;
  private final AttributeTable normals;
  private final AttributeTable texcoords;
  private final AtomicInteger tangledFaces = new AtomicInteger();

  private MeshAssembler(ObjContent content) {
    this.content = content;
    indices = new int[3 * content.triangles];
    boolean allTriangles = content.triangles == content.faces && content.skipped.shortFaces == 0;
    faces = allTriangles ? null : new int[content.triangles];
    normals = AttributeTable.normals(content);
    texcoords = AttributeTable.texcoords(content);
  }

  /** Works in the caller's pool. Throws {@link GeometryException} if the geometry is broken. */
  static MeshData assemble(ObjContent content) {
    if (content.triangles == 0) {
      throw new GeometryException(content.whyNoFaces());
    }
    return new MeshAssembler(content).assemble();
  }

  private MeshData assemble() {
    @Nullable GeometryException[] faults = new GeometryException[content.blocks.size()];
    Parallel.forEach(
        faults.length,
        number -> {
          try {
            addBlock(content.blocks.get(number));
          } catch (GeometryException e) {
            faults[number] = e;
          }
        });
    for (GeometryException fault : faults) {
      if (fault != null) {
        throw fault;
      }
    }
    MeshData mesh = MeshData.of(content.points, indices);
    mesh.faceCount = content.faces;
    mesh.faces = faces;
    mesh.normals = normals.values();
    mesh.normalIndices = normals.indices();
    mesh.texcoords = texcoords.values();
    mesh.texcoordIndices = texcoords.indices();
    String skipped = content.skipped.summary();
    if (!skipped.isEmpty()) {
      mesh.warnings.add("skipped " + skipped);
    }
    normals.warn(mesh.warnings);
    texcoords.warn(mesh.warnings);
    if (tangledFaces.get() > 0) {
      mesh.warnings.add(
          "triangles may overlap or reach outside in "
              + Skipped.count(tangledFaces.get(), "face")
              + " whose outline crosses itself");
    }
    return mesh;
  }

  private void addBlock(Block block) {
    Triangulator triangulator = new Triangulator(content.points);
    int triangle = block.triangleBase;
    for (int face = 0; face < block.faceEnds.length; face++) {
      triangle = addFace(block, face, triangle, triangulator);
    }
    tangledFaces.addAndGet(triangulator.tangledFaces());
    // A huge file's corners should not stay in memory beside its triangles.
    block.corners = block.normals.corners = block.texcoords.corners = new int[0];
  }

  /** Writes a face's triangles from the given one on, and returns the next. */
  private int addFace(Block block, int face, int triangle, Triangulator triangulator) {
    int first = block.faceStart(face);
    int corners = block.faceEnds[face] - first;
    for (int i = first; i < first + corners; i++) {
      block.corners[i] = vertex(block, face, block.corners[i]);
    }
    if (corners < 3) {
      return triangle;
    }
    int[] order = corners == 3 ? WHOLE_FACE : triangulator.split(block.corners, first, corners);
    for (int i = 0; i < 3 * (corners - 2); i++) {
      indices[3 * triangle + i] = block.corners[first + order[i]];
    }
    normals.addFace(block.normals, first, corners, order, triangle);
    texcoords.addFace(block.texcoords, first, corners, order, triangle);
    if (faces != null) {
      Arrays.fill(faces, triangle, triangle + corners - 2, block.faceBase + face);
    }
    return triangle + corners - 2;
  }

  private int vertex(Block block, int face, int reference) {
    int vertex = Block.resolve(reference, block.vertexBase);
    int count = content.points.count();
    if (vertex < 0 || vertex >= count) {
      throw GeometryException.atLine(
          block.lineBase + block.faceLines[face],
          vertex < 0
              ? "a negative index of the face reaches back past the first vertex"
              : "the face names vertex " + (vertex + 1) + ", but there are only " + count);
    }
    return vertex;
  }
}
