package dev.boxwood.runtime;

import dev.boxwood.proto.BuildSettings;
import dev.boxwood.proto.Count;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.MeshSummary;
import dev.boxwood.proto.Option;
import dev.boxwood.proto.TreeSummary;
import dev.boxwood.runtime.internal.file.Attributes;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a file's header says.
 *
 * @param formatVersion the version of the file format
 * @param fileBytes the file's size
 * @param mesh the mesh that was baked
 * @param tree the tree over it
 * @param settings how it was baked
 */
public record BvhInfo(int formatVersion, long fileBytes, Mesh mesh, Tree tree, Settings settings) {
  /**
   * The mesh and its health. Edges are counted after joining equal positions.
   *
   * @param triangles n - 2 for each face of n corners, without the copies that spatial splits made
   * @param faces the {@code f} statements
   * @param vertices the {@code v} statements
   * @param surfaceArea in the mesh's units
   * @param degenerateTriangles triangles with no area, which no query finds; one that seals a crack
   *     between its neighbours is stored, and not counted here
   * @param doubleSidedTriangles triangles that culling spares
   * @param openEdges edges that an odd number of triangles use
   * @param nonManifoldEdges edges that more than two triangles use
   * @param inconsistentEdges edges whose triangles disagree on the winding
   * @param hasNormals whether any triangle has vertex normals
   * @param hasTextureCoordinates whether any triangle has texture coordinates
   * @param hasVertexIndices whether {@link Triangle#vertex} can answer
   */
  public record Mesh(
      int triangles,
      int faces,
      int vertices,
      double surfaceArea,
      int degenerateTriangles,
      int doubleSidedTriangles,
      int openEdges,
      int nonManifoldEdges,
      int inconsistentEdges,
      boolean hasNormals,
      boolean hasTextureCoordinates,
      boolean hasVertexIndices) {
    /** Returns whether no edge is open. */
    public boolean closed() {
      return openEdges == 0;
    }
  }

  /**
   * The tree.
   *
   * @param depth splits from the root to the deepest leaf, in the strategy's own tree
   * @param storedDepth levels of the stored tree, whose nodes have up to eight children
   * @param nodes stored nodes
   * @param leaves stored leaves
   * @param storedTriangles triangles in leaves, with the copies that spatial splits made
   * @param sahCost expected nodes plus leaf blocks that a random line through the bounds meets
   * @param leafDepths how many leaves lie at each of the strategy's own depths
   * @param leafSizes how many leaves hold each number of triangles
   */
  public record Tree(
      int depth,
      int storedDepth,
      int nodes,
      int leaves,
      int storedTriangles,
      double sahCost,
      SortedMap<Integer, Integer> leafDepths,
      SortedMap<Integer, Integer> leafSizes) {}

  /**
   * The build's settings. Each of the three flags swaps front and back.
   *
   * @param strategy the strategy's name
   * @param clockwise {@code --winding cw}
   * @param leftHanded {@code --handedness left}
   * @param reverseOrientation {@code --reverse-orientation}
   * @param options the other options, named as on the command line
   */
  public record Settings(
      String strategy,
      boolean clockwise,
      boolean leftHanded,
      boolean reverseOrientation,
      SortedMap<String, String> options) {}

  static BvhInfo of(Header header, Attributes attributes) {
    MeshSummary mesh = header.getMesh();
    TreeSummary tree = header.getTree();
    BuildSettings settings = header.getSettings();
    SortedMap<String, String> options = new TreeMap<>();
    for (Option option : settings.getOptionsList()) {
      options.put(option.getName(), option.getValue());
    }
    return new BvhInfo(
        header.getFormatVersion(),
        header.getFileBytes(),
        new Mesh(
            mesh.getTriangles(),
            mesh.getFaces(),
            mesh.getVertices(),
            mesh.getSurfaceArea(),
            mesh.getDegenerateTriangles(),
            mesh.getDoubleSidedTriangles(),
            mesh.getOpenEdges(),
            mesh.getNonManifoldEdges(),
            mesh.getInconsistentEdges(),
            attributes.hasNormals(),
            attributes.hasTexcoords(),
            attributes.hasVertexIndices()),
        new Tree(
            tree.getDepth(),
            header.getStoredDepth(),
            tree.getNodes(),
            tree.getLeaves(),
            tree.getStoredTriangles(),
            tree.getSahCost(),
            histogram(tree.getLeafDepthsList()),
            histogram(tree.getLeafSizesList())),
        new Settings(
            settings.getStrategy(),
            settings.getClockwise(),
            settings.getLeftHanded(),
            settings.getReverseOrientation(),
            Collections.unmodifiableSortedMap(options)));
  }

  private static SortedMap<Integer, Integer> histogram(List<Count> counts) {
    SortedMap<Integer, Integer> histogram = new TreeMap<>();
    for (Count count : counts) {
      histogram.put(count.getValue(), count.getCount());
    }
    return Collections.unmodifiableSortedMap(histogram);
  }
}
