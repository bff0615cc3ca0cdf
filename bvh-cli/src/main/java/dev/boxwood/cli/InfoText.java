package dev.boxwood.cli;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhInfo;
import dev.boxwood.runtime.Material;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What {@code info} prints for people. */
final class InfoText {
  private static final int LABEL_WIDTH = 22;
  private static final int MOST_NAMES = 5;
  private static final int MOST_BARS = 16;
  private static final int BAR_WIDTH = 40;
  private static final int DIGITS = 7;

  private final List<String> lines = new ArrayList<>();

  private InfoText() {}

  static String of(Bvh bvh) {
    BvhInfo info = bvh.info();
    InfoText text = new InfoText();
    text.addMesh(bvh, info.mesh());
    text.addHealth(info.mesh());
    text.addTree(info);
    text.addHistogram("Leaves by depth", info.tree().leafDepths());
    text.addHistogram("Leaves by size", info.tree().leafSizes());
    return String.join(System.lineSeparator(), text.lines);
  }

  private void addMesh(Bvh bvh, BvhInfo.Mesh mesh) {
    lines.add("Mesh");
    add("triangles", mesh.triangles());
    add("faces", mesh.faces());
    add("vertices", mesh.vertices());
    add("surface area", rounded(mesh.surfaceArea(), 0));
    Bounds box = bvh.bounds();
    add("x", range(box.minX(), box.maxX(), box.diagonal()));
    add("y", range(box.minY(), box.maxY(), box.diagonal()));
    add("z", range(box.minZ(), box.maxZ(), box.diagonal()));
    add("normals", mesh.hasNormals() ? "yes" : "no");
    add("texture coordinates", mesh.hasTextureCoordinates() ? "yes" : "no");
    add("double-sided", mesh.doubleSidedTriangles() + " triangles");
    addNames("objects", bvh.objects());
    addNames("groups", bvh.groups());
    addNames("materials", bvh.materials().stream().map(Material::name).toList());
  }

  private void addHealth(BvhInfo.Mesh mesh) {
    lines.add("Health");
    add("surface", mesh.closed() ? "closed" : "open, at " + mesh.openEdges() + " edges");
    add("non-manifold edges", mesh.nonManifoldEdges());
    int flipped = mesh.inconsistentEdges();
    add("winding", flipped == 0 ? "consistent" : "inconsistent, at " + flipped + " edges");
    add("degenerate triangles", mesh.degenerateTriangles());
  }

  private void addTree(BvhInfo info) {
    BvhInfo.Tree tree = info.tree();
    BvhInfo.Settings settings = info.settings();
    lines.add("Tree");
    add("strategy", settings.strategy());
    add("depth", tree.depth() + ", stored 8-wide in " + tree.storedDepth());
    add("nodes", tree.nodes());
    add("leaves", tree.leaves());
    add("stored triangles", tree.storedTriangles());
    add("SAH cost", rounded(tree.sahCost(), -3));
    add("file", info.fileBytes() + " bytes, format " + info.formatVersion());
    lines.add("Options");
    add("winding", settings.clockwise() ? "cw" : "ccw");
    add("handedness", settings.leftHanded() ? "left" : "right");
    add("reverse-orientation", settings.reverseOrientation());
    settings.options().forEach(this::add);
  }

  private void addNames(String label, List<String> names) {
    if (!names.isEmpty()) {
      int more = names.size() - MOST_NAMES;
      String shown = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)));
      add(label, more > 0 ? shown + " and " + more + " more" : shown);
    }
  }

  private void addHistogram(String title, SortedMap<Integer, Integer> counts) {
    if (counts.isEmpty()) {
      return;
    }
    long first = counts.firstKey();
    long step =
        counts.size() <= MOST_BARS ? 1 : Math.ceilDiv(counts.lastKey() - first + 1, MOST_BARS);
    SortedMap<Long, Long> bars = new TreeMap<>();
    for (Map.Entry<Integer, Integer> count : counts.entrySet()) {
      long from = first + (count.getKey() - first) / step * step;
      bars.merge(from, Integer.toUnsignedLong(count.getValue()), Long::sum);
    }
    long longest = Math.max(1, Collections.max(bars.values()));
    lines.add(title);
    bars.forEach(
        (from, count) -> {
          String label = step == 1 ? from.toString() : from + "-" + (from + step - 1);
          String bar = "#".repeat((int) Math.ceilDiv(count * BAR_WIDTH, longest));
          lines.add(String.format(Locale.ROOT, "  %9s %10d  %s", label, count, bar));
        });
  }

  private void add(String label, Object value) {
    String padding = " ".repeat(Math.max(1, LABEL_WIDTH - label.length()));
    lines.add(Terminal.printable("  " + label + padding + value));
  }

  /** Far from zero it takes more digits to tell the ends apart. */
  private static String range(double low, double high, double size) {
    int extra = Math.clamp((long) Math.log10(Math.max(-low, high) / size), 0, 10);
    return rounded(low, extra) + " to " + rounded(high, extra);
  }

  private static String rounded(double value, int extraDigits) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    MathContext precision = new MathContext(DIGITS + extraDigits);
    return new BigDecimal(value, precision).stripTrailingZeros().toPlainString();
  }
}
