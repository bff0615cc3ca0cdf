package dev.boxwood.cli.table;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.boxwood.builder.Mutations;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CsvTest {
  private static final double INF = Double.POSITIVE_INFINITY;
  private static final String HEADER = "ox,oy,oz,dx,dy,dz\n";
  private static final String ROWS = "0.5,1,5,0,0,-1\n1234.5,2.125,3,1e-3,0,1\n";
  private static final double[] VALUES = {0.5, 1, 5, 0, 0, -1, 1234.5, 2.125, 3, 1e-3, 0, 1};

  static Stream<String> spellings() {
    return Stream.of(
        ROWS,
        ROWS.strip(),
        HEADER + ROWS,
        "\ufeff" + (HEADER + ROWS).replace("\n", "\r\n"),
        ROWS.replace("\n", "\r"),
        ROWS.replace(",", " , "),
        ROWS.replace(",", "\t"),
        ROWS.replace(",", "   "),
        ROWS.replace(",", ";"),
        ROWS.replace(",", ";").replace('.', ','),
        ROWS.replace(",", " ").replace('.', ','),
        ROWS.replace("0.5", "\"0,5\"").replace("1234.5,2.125", "\"1.234,5\",\"2,125\""),
        ROWS.replace("1234.5", "\"1,234.5\""),
        ROWS.replace("-1", "\u22121"),
        ROWS.replace("\n", ",\n\n,,,,,\n \n"),
        ROWS.replace("\n", "\n# a comment\n#1,2,3,4,5,6\n"),
        "sep=;\n" + (HEADER + ROWS).replace(",", ";"),
        "My rays\nExported,2024\n\n" + HEADER + ROWS.replace("\n", "\n" + HEADER),
        ROWS.replace("\n", "\n# gap,\"wide\n  // 5,\" up\n% \"\n"),
        "# \"dx\",\"dy\",dz,x,y,z\n0,0,-1,0.5,1,5\n1e-3,0,1,1234.5,2.125,3\n",
        "note," + HEADER + "\"two\nlines\"," + ROWS.replaceFirst("\n", "\n,"),
        ",0,1,2,3,4,5\n0," + ROWS.replaceFirst("\n", "\n1,"),
        "a,b,c,d,e,f\n" + ROWS,
        "Origin X (m),origin_y,OZ,Dir X,direction.y,\"dz\"\n" + ROWS,
        ",dx,dy,dz,note,x,y,z\n0,0,0,-1,\"a, b\",0.5,1,5\n1,1e-3,0,1,,1234.5,2.125,3\n",
        "# dx dy dz ox oy oz\n0 0 -1 0.5 1 5\n1e-3 0 1 1234.5 2.125 3\n");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void spellingChangesNothing(String text) throws IOException {
    assertArrayEquals(VALUES, rays(text));
  }

  @Test
  void utf16() throws IOException {
    assertArrayEquals(VALUES, Tables.readAll(open(ROWS.getBytes(UTF_16), TableKind.RAYS)));
  }

  @Test
  void intervalMayBeLeftOut() throws IOException {
    assertArrayEquals(
        new double[] {1, 2, 3, 4, 5, 6, 0, INF, 1, 2, Double.NaN, 4, 5, 6, 7, INF},
        rays("1,2,3,4,5,6,,\n1,2,NaN,4,5,6,7,inf\n"));
    assertArrayEquals(
        new double[] {1, 2, 3, 4, 5, 6, 0, 9}, rays("t_max," + HEADER + "9,1,2,3,4,5,6\n"));
  }

  @Test
  void pointsAndHeaderAlone() throws IOException {
    byte[] text = "id;z;y;x\n7;1,5;2;3\n".getBytes(UTF_8);
    assertArrayEquals(new double[] {3, 2, 1.5}, Tables.readAll(open(text, TableKind.POINTS)));
    assertArrayEquals(new double[0], rays(HEADER));
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", "in: the file has no rows"),
        arguments("1,2,3,4,5\n", "in:1: the row has 5 columns"),
        arguments("1,2,3,4,5,6,7\n", "in:1: the row has 7 columns"),
        arguments("1,2,x,4,5,6\n" + ROWS, "in:1: oz \"x\" is not a number"),
        arguments(ROWS + "\n1,2,3,4,5,6f\n", "in:4: dz \"6f\" is not a number"),
        arguments(ROWS + "#N/A,2,3,4,5,6\n", "in:3: ox \"#N/A\" is not a number"),
        arguments(ROWS + "1,2,,4,5,6\n", "in:3: the row has no value for oz"),
        arguments(HEADER + "0,5,1,5,3,4,5,6\n", "in:2: the row has 8 cells, not 6"),
        arguments("dx,dy,dz,a,b,c\n" + ROWS, "in:1: the header does not name all"),
        arguments("x," + HEADER, "in:1: the header has two columns for ox"),
        arguments("\"1,234\",2,3,4,5,6\n", "in:1: ox \"1,234\" leaves unclear"),
        arguments("1.234;2;3;4;5;6\n0,5;2;3;4;5;6\n", "in:2: ox \"0,5\" leaves unclear"),
        arguments("0x1p3,2,3,4,5,6\n" + ROWS, "in:1: ox \"0x1p3\" is not a number"),
        arguments("0,1,2,3,4,5\n" + ROWS, "in:1: the row may be data, or a header"),
        arguments(HEADER.strip() + ",note\n1,2,3,4,5,6,\"open\n" + ROWS, "in:2: a quotation mark"),
        arguments("Title,\"open\n" + ROWS + "\"\n" + ROWS, "in:1: a quotation mark"),
        arguments("PK\3\4", "in: is a zip archive"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void faultNamesItsLine(String text, String start) {
    String message = assertThrows(IOException.class, () -> rays(text)).getMessage();
    assertTrue(message.startsWith(start), message);
  }

  @Test
  void endlessInputIsReadABlockAtATime() throws IOException {
    byte[] row = "1,2,3\n\n".getBytes(UTF_8);
    InputStream endless =
        new InputStream() {
          private int at;

          @Override
          public int read() {
            return row[at++ % row.length];
          }

          @Override
          public int read(byte[] target, int offset, int length) throws IOException {
            return super.read(target, offset, length);
          }
        };
    try (RowReader reader = RowReader.open(endless, "in", TableKind.POINTS, Header.AUTO)) {
      double[] block = new double[300];
      assertEquals(100, reader.read(block));
      assertEquals(100, reader.read(block));
      assertEquals("in:203", reader.locate(1));
    }
  }

  @Test
  void damagedTableIsReadOrRefusedInOneLine() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      byte[] text = Mutations.of(((i % 2 == 0 ? HEADER : "") + ROWS).getBytes(UTF_8), random);
      Tables.assertReadOrRefused(text);
    }
  }

  @Test
  void writesShortestNumbers() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    RowWriter out = RowWriter.csv(bytes, "ray", "t", "u");
    out.integer(0).real(0.1).real(0.1).integer(-1).real(INF).real(Float.NaN).finish();
    assertEquals("ray,t,u\n0,0.1,0.1\n-1,inf,nan\n", bytes.toString(UTF_8));
  }

  private static double[] rays(String text) throws IOException {
    return Tables.readAll(open(text.getBytes(UTF_8), TableKind.RAYS));
  }

  private static RowReader open(byte[] bytes, TableKind kind) throws IOException {
    return RowReader.open(new ByteArrayInputStream(bytes), "in", kind, Header.AUTO);
  }
}
