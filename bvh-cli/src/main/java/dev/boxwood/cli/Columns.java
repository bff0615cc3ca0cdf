package dev.boxwood.cli;

import dev.boxwood.builder.internal.UserText;
import dev.boxwood.cli.table.CsvText;
import dev.boxwood.cli.table.RowWriter;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits.Column;
import dev.boxwood.runtime.Material;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The columns of a table of answers: a row's number, its value, and what its hit tells. */
final class Columns {
  /** What a query gives for each row. */
  enum Answer {
    /** 0 or 1. */
    FLAG,
    NUMBER,
    /** A number and a place on a face. */
    HIT
  }

  private static final Map<String, Column> OF_A_HIT = new LinkedHashMap<>();

  static {
    OF_A_HIT.put("face", Column.FACE);
    OF_A_HIT.put("triangle", Column.TRIANGLE);
    OF_A_HIT.put("u", Column.U);
    OF_A_HIT.put("v", Column.V);
    OF_A_HIT.put("front", Column.FRONT);
    OF_A_HIT.put("x", Column.X);
    OF_A_HIT.put("y", Column.Y);
    OF_A_HIT.put("z", Column.Z);
    OF_A_HIT.put("nx", Column.NORMAL_X);
    OF_A_HIT.put("ny", Column.NORMAL_Y);
    OF_A_HIT.put("nz", Column.NORMAL_Z);
    OF_A_HIT.put("object", Column.OBJECT);
    OF_A_HIT.put("group", Column.GROUP);
    OF_A_HIT.put("material", Column.MATERIAL);
  }

  final String[] names;

  /** Null for the row's number and for its value. */
  private final @Nullable Column[] sources;

  private final boolean[] isInteger;

  /** For each column, the cells that its values stand for, or null for one of numbers. */
  private final String[] @Nullable [] labels;

  // Each is -1 if it was not chosen.
  private final int numberAt;
  private final int valueAt;

  private boolean labelled;

  Columns(List<String> chosen, Answer answer, String[] usual, Bvh bvh) {
    List<String> known = new ArrayList<>(List.of(usual[0], usual[1]));
    if (answer == Answer.HIT) {
      known.addAll(OF_A_HIT.keySet());
    }
    names = chosen.toArray(new String[0]);
    sources = new Column[names.length];
    isInteger = new boolean[names.length];
    labels = new String[names.length][];
    numberAt = chosen.indexOf(usual[0]);
    valueAt = chosen.indexOf(usual[1]);
    for (int i = 0; i < names.length; i++) {
      if (!known.contains(names[i])) {
        throw new UsageException(
            "--columns: "
                + UserText.quote(names[i])
                + " is not one of this query's: "
                + String.join(", ", known));
      }
      if (chosen.indexOf(names[i]) != i) {
        throw new UsageException("--columns: " + names[i] + " is given twice");
      }
      Column source = OF_A_HIT.get(names[i]);
      sources[i] = source;
      isInteger[i] = source != null ? source.isWhole() : i == numberAt || answer == Answer.FLAG;
      List<String> parts = source == null ? null : parts(source, bvh);
      if (parts != null) {
        labels[i] = parts.stream().map(CsvText::cell).toArray(String[]::new);
        labelled = true;
      }
    }
  }

  private static @Nullable List<String> parts(Column column, Bvh bvh) {
    if (column == Column.MATERIAL) {
      return bvh.materials().stream().map(Material::name).toList();
    }
    return column == Column.OBJECT ? bvh.objects() : column == Column.GROUP ? bvh.groups() : null;
  }

  /** The rows of one batch. They are made where it is answered, which is on any thread. */
  final class Rows {
    private double[] cells = new double[64 * names.length];
    private int length;

    void clear() {
      length = 0;
    }

    int size() {
      return length / names.length;
    }

    /**
     * Adds a row.
     *
     * @param index the place in its batch of the ray or point
     * @param value NaN for a point that is not finite, which then has no other real either
     * @param hit a miss where the answer has none
     */
    void add(int index, double value, Hit hit) {
      if (length == cells.length) {
        cells = Arrays.copyOf(cells, 2 * length);
      }
      for (int i = 0; i < sources.length; i++) {
        Column source = sources[i];
        if (source == null) {
          cells[length + i] = i == valueAt ? value : index;
        } else {
          cells[length + i] = Double.isNaN(value) && !isInteger[i] ? value : source.of(hit);
        }
      }
      length += sources.length;
    }

    /** Writes the rows, once, and numbers them from the batch's first. */
    void write(long firstRow, RowWriter out) throws IOException {
      for (int at = numberAt; numberAt >= 0 && at < length; at += names.length) {
        cells[at] += (double) firstRow;
      }
      if (!labelled) {
        out.rows(cells, length, isInteger);
        return;
      }
      for (int at = 0; at < length; at++) {
        String[] texts = labels[at % names.length];
        if (texts != null) {
          out.label((int) cells[at], texts);
        } else {
          out.number(cells[at], isInteger[at % names.length]);
        }
      }
    }
  }
}
