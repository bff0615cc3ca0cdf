package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.RimLayout;
import dev.boxwood.runtime.internal.tree.Tree;
import org.jspecify.annotations.Nullable;

/** What a file says of how its triangles enclose space. */
public final class Shell {
  /** Whether the weighted triangles leave edges open, so that the winding number has a fraction. */
  public final boolean hasRims;

  /** Whether each surface swaps inside and outside: a file of 1.0 whose faces disagree. */
  public final boolean alternates;

  private final Tree tree;
  private final Attributes attributes;
  private final int openEdges;
  private final Table weights;
  private final Table rimPoints;
  private final Table rimNodes;
  private volatile @Nullable Rims rims;

  Shell(Tree tree, Attributes attributes, Header header) {
    this.tree = tree;
    this.attributes = attributes;
    weights = Table.find(header, BvhFile.WEIGHTS_FIELD_NUMBER);
    rimPoints = Table.find(header, BvhFile.RIM_POINTS_FIELD_NUMBER);
    rimNodes = Table.find(header, BvhFile.RIM_NODES_FIELD_NUMBER);
    openEdges = header.getMesh().getOpenEdges();
    hasRims = weights.bytes() == 0 ? openEdges != 0 : rimNodes.bytes() > 0;
    alternates = weights.bytes() == 0 && header.getMesh().getInconsistentEdges() != 0;
  }

  /** Returns how often a triangle counts in the winding number. */
  public int weight(int triangle) {
    return weights.bytes() == 0
        ? 1
        : attributes.word(weights, attributes.run(weights, FileLayout.WEIGHT_WORDS, triangle) + 1);
  }

  /**
   * Reads the rims on first use, so that a program that only traces need not.
   *
   * @throws IllegalStateException if the mesh is open, and was baked without them
   */
  public Rims rims() {
    Rims known = rims;
    return known != null ? known : load();
  }

  private synchronized Rims load() {
    Rims known = rims;
    if (known == null) {
      if (weights.bytes() == 0) {
        String open = tree.name + ": the mesh has " + openEdges + " open edges";
        throw new IllegalStateException(
            openEdges > RimLayout.MAX_POINTS
                ? open + ", and inside is known for at most " + RimLayout.MAX_POINTS
                : open + " and was baked by release 1.0; bake it again to ask what is inside");
      }
      known = new Rims(tree, attributes.words(rimPoints), attributes.words(rimNodes));
      rims = known;
    }
    return known;
  }

  /** Throws unless the runs are in order and the rims refer only to what they have. */
  void audit() {
    attributes.auditRuns(weights, FileLayout.WEIGHT_WORDS, "weights");
    if (hasRims && weights.bytes() > 0) {
      load();
    }
  }
}
