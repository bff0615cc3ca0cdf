package dev.boxwood.runtime.internal.scene;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.internal.file.BakedMesh;
import dev.boxwood.runtime.internal.scene.Instances.Entry;
import dev.boxwood.runtime.internal.surface.HitRecords;
import dev.boxwood.runtime.internal.surface.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a scene will be after its next commit. Queries read none of this, so it may change while
 * they run. The caller holds the monitor of the instances.
 */
public final class Changes {
  private static final int MATRIX = 12;

  /** One number's future. */
  private static final class Draft {
    final int number;
    final Entry entry = new Entry();
    Hull hull;
    int layers;

    /** Null for a number that is free, or will be. */
    @Nullable Bvh file;

    /** Its place in the list of changes, or -1. */
    int listed = -1;

    /** Whether that place has a new transform. */
    boolean moved;

    /** Whether more than its translation is new. */
    boolean turned;

    Draft(int number, Hull hull) {
      this.number = number;
      this.hull = hull;
    }
  }

  private final Instances instances;
  private final WorldBoxes boxes = new WorldBoxes();
  private final TopTreeEditor editor;
  private final List<Draft> drafts = new ArrayList<>();
  private final List<Draft> free = new ArrayList<>();
  private final double[] rows = new double[MATRIX];

  // The numbers that have changed, and room for a transform of each.
  private int[] listed = {};
  private double[] matrices = {};
  private int count;

  public Changes(Instances instances) {
    this.instances = instances;
    editor = new TopTreeEditor(instances.top, boxes);
    instances.top.fit(instances.top.node(0), true);
  }

  /** Throws if a scene with so many numbers has no more. */
  public static void checkRoom(int numbers) {
    if (numbers == HitRecords.MAX_INSTANCES) {
      throw new IllegalArgumentException("a scene holds at most " + numbers + " instances");
    }
  }

  /** Adds an instance under three rows of four, and returns its number. */
  public int add(Bvh file, BakedMesh mesh, double[] matrix, int layers) {
    checkRoom(drafts.size() - free.size());
    Placement.check(matrix);
    Hull hull = instances.meshes.acquire(mesh);
    if (free.isEmpty()) {
      drafts.add(new Draft(drafts.size(), hull));
      free.add(drafts.getLast());
    }
    Draft draft = free.removeLast();
    // No query can reach it, and the hits on its last instance are out of date.
    draft.entry.placement.mesh = mesh;
    draft.hull = hull;
    draft.file = file;
    draft.layers = layers;
    draft.turned = true;
    place(draft, matrix);
    return draft.number;
  }

  /** Gives an instance a transform, as three rows of four. */
  public void move(int instance, double[] matrix) {
    Draft draft = draft(instance);
    Placement.check(matrix);
    draft.turned = true;
    place(draft, matrix);
  }

  private void place(Draft draft, double[] matrix) {
    list(draft);
    draft.moved = true;
    boxes.set(draft.number, draft.hull, matrix);
    System.arraycopy(matrix, 0, matrices, MATRIX * draft.listed, MATRIX);
  }

  /** Replaces the translation of an instance's transform. */
  public void moveTo(int instance, double x, double y, double z) {
    Draft draft = draft(instance);
    if (draft.moved) {
      System.arraycopy(matrices, MATRIX * draft.listed, rows, 0, MATRIX);
    } else {
      Placement placement = draft.entry.placement;
      for (int row = 0; row < 3; row++) {
        rows[4 * row + 2] = placement.linear(row, 2);
        rows[4 * row + 1] = placement.linear(row, 1);
        rows[4 * row] = placement.linear(row, 0);
      }
    }
    rows[3] = x;
    rows[7] = y;
    rows[11] = z;
    Placement.checkTranslation(rows);
    place(draft, rows);
  }

  public void setLayers(int instance, int layers) {
    Draft draft = draft(instance);
    draft.layers = layers;
    list(draft);
  }

  public void remove(int instance) {
    Draft draft = draft(instance);
    draft.file = null;
    draft.layers = 0;
    boxes.clear(instance);
    list(draft);
  }

  private Draft draft(int instance) {
    if (instance < 0 || instance >= drafts.size() || drafts.get(instance).file == null) {
      throw noSuch(instance);
    }
    return drafts.get(instance);
  }

  public static IndexOutOfBoundsException noSuch(int instance) {
    return new IndexOutOfBoundsException("the scene has no instance " + instance);
  }

  private void list(Draft draft) {
    if (draft.listed < 0) {
      if (count == listed.length) {
        listed = Arrays.copyOf(listed, 2 * count + 8);
        matrices = Arrays.copyOf(matrices, MATRIX * listed.length);
      }
      listed[count] = draft.number;
      draft.listed = count++;
    }
  }

  /** Makes the changes. If it throws they go on waiting, and the scene is as it was. */
  public void commit() {
    boolean vast = boxes.checkExtent(drafts.size());
    instances.gate.beginChange();
    try {
      instances.reserve(drafts.size());
      int serial = Placement.serials(count);
      for (int i = 0; i < count; i++) {
        apply(drafts.get(listed[i]), serial + i);
      }
      for (int i = 0; i < count; i++) {
        editor.update(listed[i], drafts.get(listed[i]).layers);
      }
      count = 0;
      editor.finish(vast);
      instances.tree = instances.top.view;
      instances.version++;
    } finally {
      instances.gate.endChange();
    }
  }

  private void apply(Draft draft, int serial) {
    Entry entry = draft.entry;
    if (draft.file == null) {
      instances.outdate(entry);
      instances.size -= entry.file == null ? 0 : 1;
      instances.meshes.release(entry.placement.mesh);
      entry.file = null;
      entry.placement.forgetMesh();
      free.add(draft);
    } else {
      if (draft.moved) {
        instances.outdate(entry);
        if (draft.turned) {
          entry.placement.turn(matrices, MATRIX * draft.listed);
        }
        entry.placement.shift(matrices, MATRIX * draft.listed, serial);
      }
      if (entry.file == null) {
        instances.enter(draft.number, entry, draft.file);
      }
    }
    draft.moved = false;
    draft.turned = false;
    draft.listed = -1;
  }
}
