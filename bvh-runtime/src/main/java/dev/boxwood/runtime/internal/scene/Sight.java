package dev.boxwood.runtime.internal.scene;

import dev.boxwood.proto.LeafLayout;
import org.jspecify.annotations.Nullable;

/** Which instances a query sees. Every walk asks this of each child of the top tree. */
public final class Sight {
  public static final int ALL_LAYERS = -1;
  public static final int NO_INSTANCE = -1;

  public int layers = ALL_LAYERS;
  public int ignored = NO_INSTANCE;

  private final Geometry geometry;

  // What each row of a batch sees beside that, from a place in these arrays on.
  private int @Nullable [] rowLayers;
  private int @Nullable [] rowIgnored;
  private int firstLayers;
  private int firstIgnored;
  private int row;

  public Sight(Geometry geometry) {
    this.geometry = geometry;
  }

  /** Takes the values of a batch's rows, and where row 0 lies in each. Null is no limit. */
  public void setRows(
      int @Nullable [] layers, int firstLayers, int @Nullable [] ignored, int firstIgnored) {
    rowLayers = layers;
    rowIgnored = ignored;
    this.firstLayers = firstLayers;
    this.firstIgnored = firstIgnored;
    row = 0;
  }

  /** Says which row of the batch the next calls of {@link #sees(int)} are for. */
  public void focus(int row) {
    this.row = row;
  }

  /** Returns whether anything in the top tree may be hidden. */
  public boolean isNarrowed() {
    return layers != ALL_LAYERS || ignored >= 0 || rowLayers != null || rowIgnored != null;
  }

  /** Returns whether a node or an instance of the top tree may hold something that is seen. */
  public boolean sees(int reference) {
    return sees(reference, row);
  }

  /** As {@link #sees(int)}, for one row of the batch. */
  public boolean sees(int reference, int row) {
    int seen = rowLayers == null ? layers : layers & rowLayers[firstLayers + row];
    if (reference == LeafLayout.NONE || (geometry.layers(reference) & seen) == 0) {
      return false;
    }
    int instance = Instances.instance(reference);
    return reference >= 0
        || (instance != ignored
            && (rowIgnored == null || instance != rowIgnored[firstIgnored + row]));
  }
}
