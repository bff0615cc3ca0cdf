package dev.boxwood.builder;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.LeafLayout;
import dev.boxwood.proto.NodeLayout;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to bake. Immutable: each {@code with} method returns a changed copy, and the method named
 * like its option reads it back.
 */
public final class BuildOptions {
  /** What makes two clusters near. */
  public enum Distance {
    /** The box around both has a small area. */
    AREA,
    /** The centres of their boxes are close. */
    CENTER,
    /** The first corners of their first triangles are close. */
    FIRST_VERTEX
  }

  /** The order of a face's corners, seen from its front. */
  public enum Winding {
    /** Counter-clockwise, as OBJ has it. */
    CCW,
    /** Clockwise, which swaps front and back. */
    CW
  }

  /** The handedness of the mesh's axes. */
  public enum Handedness {
    /** Right-handed, as OBJ has it. */
    RIGHT,
    /** Left-handed, which swaps front and back. */
    LEFT
  }

  /** Which triangles are double-sided, whatever their names. */
  public enum DoubleSided {
    /** None. */
    NONE,
    /** Every triangle. */
    ALL,
    /** Those of each connected part that is not closed, such as a wall or an open bowl. */
    AUTO
  }

  private static final class Values implements Cloneable {
    Strategy strategy = Strategy.SBVH;
    int leafSize = 2 * LeafLayout.LANES;
    int maxDepth = NodeLayout.MAX_DEPTH;
    double minBoxSize;
    @Nullable Boolean optimize;
    long seed;
    Distance distance = Distance.AREA;
    int groupSize = 2;
    Winding winding = Winding.CCW;
    Handedness handedness = Handedness.RIGHT;
    boolean reverseOrientation;
    DoubleSided doubleSided = DoubleSided.NONE;
    List<String> doubleSidedObjects = List.of();
    List<String> doubleSidedGroups = List.of();
    List<String> doubleSidedMaterials = List.of();
    boolean vertexIndices;
    int threads = Runtime.getRuntime().availableProcessors();
    Progress progress = Progress.NONE;
    int chunkShift = FileLayout.MAX_CHUNK_SHIFT;

    @Override
    public Values clone() {
      try {
        return (Values) super.clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }

  private final Values values;

  private BuildOptions(Values values) {
    this.values = values;
  }

  /** Returns the options that give the tree that traces fastest. */
  public static BuildOptions defaults() {
    return new BuildOptions(new Values());
  }

  /** Chooses how the tree is built. The default is {@link Strategy#SBVH}. */
  public BuildOptions withStrategy(Strategy strategy) {
    return with(copy -> copy.strategy = Objects.requireNonNull(strategy));
  }

  /**
   * Limits the triangles in a leaf, unless another stop rule fires first. The default is 16. {@link
   * Strategy#FLAT} has no limit.
   *
   * @throws IllegalArgumentException if it is below 1
   */
  public BuildOptions withLeafSize(int leafSize) {
    require(leafSize >= 1, "the leaf size must be at least 1", leafSize);
    return with(copy -> copy.leafSize = leafSize);
  }

  /**
   * Makes every node at this depth a leaf, whatever it holds. The root has depth 0, and levels are
   * the strategy's own. No tree is deeper than 128, which is the default.
   *
   * @throws IllegalArgumentException if it is negative
   */
  public BuildOptions withMaxDepth(int maxDepth) {
    require(maxDepth >= 0, "the maximum depth must be at least 0", maxDepth);
    return with(copy -> copy.maxDepth = Math.min(maxDepth, NodeLayout.MAX_DEPTH));
  }

  /**
   * Makes a node a leaf, whatever it holds, when every side of its box is shorter than this, in the
   * mesh's units. The default is 0.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   */
  public BuildOptions withMinBoxSize(double minBoxSize) {
    require(
        minBoxSize >= 0 && Double.isFinite(minBoxSize),
        "the minimum box size must be finite and at least 0",
        minBoxSize);
    return with(copy -> copy.minBoxSize = minBoxSize);
  }

  /**
   * Chooses whether to improve the tree by reinsertion. Unless this is called, only {@link
   * Strategy#SBVH} does.
   */
  public BuildOptions withOptimize(boolean optimize) {
    return with(copy -> copy.optimize = optimize);
  }

  /** Seeds the random strategies. The default is 0. */
  public BuildOptions withSeed(long seed) {
    return with(copy -> copy.seed = seed);
  }

  /** Chooses what {@link Strategy#NEAREST} takes as near. The default is {@link Distance#AREA}. */
  public BuildOptions withDistance(Distance distance) {
    return with(copy -> copy.distance = Objects.requireNonNull(distance));
  }

  /**
   * Sets how many clusters the bottom-up strategies join at a time. The default is 2.
   *
   * @throws IllegalArgumentException if it is below 2
   */
  public BuildOptions withGroupSize(int groupSize) {
    require(groupSize >= 2, "the group size must be at least 2", groupSize);
    return with(copy -> copy.groupSize = groupSize);
  }

  /**
   * States the order of a face's corners, seen from its front. The default is {@link Winding#CCW}.
   */
  public BuildOptions withWinding(Winding winding) {
    return with(copy -> copy.winding = Objects.requireNonNull(winding));
  }

  /** States the handedness of the mesh's axes. The default is {@link Handedness#RIGHT}. */
  public BuildOptions withHandedness(Handedness handedness) {
    return with(copy -> copy.handedness = Objects.requireNonNull(handedness));
  }

  /** Swaps front and back, on top of the winding and the handedness. The default is not to. */
  public BuildOptions withReverseOrientation(boolean reverseOrientation) {
    return with(copy -> copy.reverseOrientation = reverseOrientation);
  }

  /**
   * Chooses triangles that culling spares. Those of transparent materials, and those named by the
   * options below, are added to them. The default is {@link DoubleSided#NONE}.
   */
  public BuildOptions withDoubleSided(DoubleSided doubleSided) {
    return with(copy -> copy.doubleSided = Objects.requireNonNull(doubleSided));
  }

  /** Makes the objects with these names double-sided. A bake refuses a name that the mesh lacks. */
  public BuildOptions withDoubleSidedObjects(Collection<String> names) {
    return with(copy -> copy.doubleSidedObjects = canonical(names));
  }

  /**
   * Makes the groups with these names double-sided. The faces after {@code g a b} match "a", "b"
   * and "a b". A bake refuses a name that the mesh lacks.
   */
  public BuildOptions withDoubleSidedGroups(Collection<String> names) {
    return with(copy -> copy.doubleSidedGroups = canonical(names));
  }

  /**
   * Makes the materials with these names double-sided. A bake refuses a name that the mesh lacks.
   */
  public BuildOptions withDoubleSidedMaterials(Collection<String> names) {
    return with(copy -> copy.doubleSidedMaterials = canonical(names));
  }

  /** Stores the source's vertex numbers, at 12 bytes a triangle. The default is not to. */
  public BuildOptions withVertexIndices(boolean vertexIndices) {
    return with(copy -> copy.vertexIndices = vertexIndices);
  }

  /**
   * Limits the threads, which never changes the file. The default is one for each processor.
   *
   * @throws IllegalArgumentException if it is below 1
   */
  public BuildOptions withThreads(int threads) {
    require(threads >= 1, "the number of threads must be at least 1", threads);
    return with(copy -> copy.threads = threads);
  }

  /** Sets who hears of progress. An exception from it ends the bake. */
  public BuildOptions withProgress(Progress progress) {
    return with(copy -> copy.progress = Objects.requireNonNull(progress));
  }

  /** Sets the size of a section's chunks, so that tests can meet their boundaries. */
  BuildOptions withChunkShift(int chunkShift) {
    return with(copy -> copy.chunkShift = chunkShift);
  }

  /** Returns the value of {@link #withStrategy}. */
  public Strategy strategy() {
    return values.strategy;
  }

  /** Returns the value of {@link #withLeafSize}. */
  public int leafSize() {
    return values.leafSize;
  }

  /** Returns the value of {@link #withMaxDepth}. */
  public int maxDepth() {
    return values.maxDepth;
  }

  /** Returns the value of {@link #withMinBoxSize}. */
  public double minBoxSize() {
    return values.minBoxSize;
  }

  /** Returns the value of {@link #withOptimize}. */
  public boolean optimize() {
    return values.optimize != null ? values.optimize : values.strategy.optimizesByDefault();
  }

  /** Returns the value of {@link #withSeed}. */
  public long seed() {
    return values.seed;
  }

  /** Returns the value of {@link #withDistance}. */
  public Distance distance() {
    return values.distance;
  }

  /** Returns the value of {@link #withGroupSize}. */
  public int groupSize() {
    return values.groupSize;
  }

  /** Returns the value of {@link #withWinding}. */
  public Winding winding() {
    return values.winding;
  }

  /** Returns the value of {@link #withHandedness}. */
  public Handedness handedness() {
    return values.handedness;
  }

  /** Returns the value of {@link #withReverseOrientation}. */
  public boolean reverseOrientation() {
    return values.reverseOrientation;
  }

  /** Returns the value of {@link #withDoubleSided}. */
  public DoubleSided doubleSided() {
    return values.doubleSided;
  }

  /** Returns the value of {@link #withDoubleSidedObjects}. */
  public List<String> doubleSidedObjects() {
    return values.doubleSidedObjects;
  }

  /** Returns the value of {@link #withDoubleSidedGroups}. */
  public List<String> doubleSidedGroups() {
    return values.doubleSidedGroups;
  }

  /** Returns the value of {@link #withDoubleSidedMaterials}. */
  public List<String> doubleSidedMaterials() {
    return values.doubleSidedMaterials;
  }

  /** Returns the value of {@link #withVertexIndices}. */
  public boolean vertexIndices() {
    return values.vertexIndices;
  }

  /** Returns the value of {@link #withThreads}. */
  public int threads() {
    return values.threads;
  }

  /** Returns the value of {@link #withProgress}. */
  public Progress progress() {
    return values.progress;
  }

  int chunkShift() {
    return values.chunkShift;
  }

  private BuildOptions with(Consumer<Values> change) {
    Values copy = values.clone();
    change.accept(copy);
    return new BuildOptions(copy);
  }

  private static List<String> canonical(Collection<String> names) {
    return names.stream().map(UserText::composed).distinct().sorted().toList();
  }

  private static void require(boolean valid, String rule, Object value) {
    if (!valid) {
      throw new IllegalArgumentException(rule + ", not " + value);
    }
  }
}
