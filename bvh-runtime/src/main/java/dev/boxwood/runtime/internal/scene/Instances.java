package dev.boxwood.runtime.internal.scene;

import dev.boxwood.proto.LeafLayout;
import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.file.LevelBoxes;
import dev.boxwood.runtime.internal.geometry.Box;
import dev.boxwood.runtime.internal.sah.PackedBoxes;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Placed meshes under a top-level tree, whose leaf references are instance numbers, as the last
 * commit left them. {@link Changes} alone alters them, while it holds this object's monitor and no
 * query runs.
 */
public final class Instances extends Geometry {
  /** What is known of a number beside its placement, also to threads that hold no pass. */
  static final class Entry {
    final Placement placement = new Placement();

    /** Null while the number is free. */
    volatile @Nullable Bvh file;

    /** The commit that last moved or removed it. */
    long changed;
  }

  final TopTree top;
  final Meshes meshes = new Meshes(gate);
  int size;

  private volatile Entry[] entries = {};

  // What the walks read of each number.
  private Placement[] placements = {};
  private int[] meshNumbers = {};

  public Instances() {
    Gate gate = new Gate("scene");
    TopTree top = new TopTree(gate);
    super(top.view, gate);
    this.top = top;
  }

  public static int reference(int instance) {
    return LeafLayout.NONE + 1 + instance;
  }

  /** Returns the instance behind a leaf reference, or -1 for an unused column. */
  public static int instance(int reference) {
    return reference - LeafLayout.NONE - 1;
  }

  /** Makes room for the numbers below a count. */
  void reserve(int count) {
    if (count > placements.length) {
      int room = Math.max(count, 2 * placements.length);
      placements = Arrays.copyOf(placements, room);
      meshNumbers = Arrays.copyOf(meshNumbers, room);
      entries = Arrays.copyOf(entries, room);
      top.reserve(reference(room - 1));
    }
  }

  /** Puts a file under a number that has none, where its entry's placement says. */
  void enter(int instance, Entry entry, Bvh file) {
    entries[instance] = entry;
    placements[instance] = entry.placement;
    meshNumbers[instance] = meshes.number(entry.placement.mesh);
    entry.file = file;
    size++;
  }

  /** Marks an entry before it changes, so that whoever reads it meanwhile finds out. */
  void outdate(Entry entry) {
    entry.changed = version + 1;
    VarHandle.storeStoreFence();
  }

  @Override
  public Placement read(HitRecords record, Held held) {
    Entry entry = entries[record.instance(0)];
    Placement copy = held.of(entry.placement);
    VarHandle.loadLoadFence();
    if (entry.changed > record.version) {
      held.drop();
      throw new IllegalStateException(
          "instance "
              + record.instance(0)
              + " was moved or removed after this hit was found; read hits before the commit");
    }
    return copy;
  }

  /** Returns the file of an instance, or null if no instance has the number. */
  public @Nullable Bvh file(int instance) {
    Entry[] known = entries;
    Entry entry = instance >= 0 && instance < known.length ? known[instance] : null;
    return entry == null ? null : entry.file;
  }

  public synchronized int size() {
    return size;
  }

  public synchronized int[] numbers() {
    return IntStream.range(0, entries.length).filter(number -> file(number) != null).toArray();
  }

  public synchronized Bounds bounds() {
    Box all = new Box();
    PackedBoxes.read(top.records, TopTree.at(0), all);
    return all.isEmpty() ? new Bounds(0, 0, 0, 0, 0, 0) : LevelBoxes.placed(tree, all);
  }

  @Override
  public Placement placement(int instance) {
    return placements[instance];
  }

  @Override
  public int meshNumber(int instance) {
    return meshNumbers[instance];
  }

  @Override
  public int layers(int reference) {
    return top.layers(reference);
  }

  @Override
  public synchronized Collection<BakedMesh> meshes() {
    return meshes.inUse();
  }

  @Override
  public boolean hasRims() {
    return meshes.withRims > 0;
  }
}
