package dev.boxwood.cli.table;

import static java.lang.Double.NaN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these tables a tilde ends a line. */
class CsvLayoutTest {
  private static final double[] POINTS = {3.5, 1, 2, 1, 6, 4.25};

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// X Y Z Intensity~3.5 1 2 7~1 6 4.25 8",
        "//X,Y,Z,R~2~3.5,1,2,7~1,6,4.25,8",
        "% i z y x~7 2 1 3.5~8 4.25 6 1",
        "X (m) Y (m) Z (m) R G B~3.5 1 2 7 7 7~1 6 4.25 8 8 8",
        "# columns are z y x~2 1 3.5~4.25 6 1",
        "X Y Z Return Number~3.5 1 2 7~1 6 4.25 8",
        "# x y z~x y z~3.5 1 2~1 6 4.25",
        ",0,1,2~0,3.5,1.0,2.0~1,1.0,6.0,4.25",
        ",0,1,2~0,3.5,1.0,2.0~,0,1,2~0,1.0,6.0,4.25",
        ",Unnamed: 0,0,1,2~0,0,3.5,1,2~1,1,1,6,4.25",
        ";0;1;2;3~5;3,5;1;2;9~2;1;6;4,25;9",
        " 0 1 2~0 3.5 1.0 2.0~1 1.0 6.0 4.25",
        "\"\",\"V1\",\"V2\",\"V3\"~\"1\",3.5,1,2~\"2\",1,6,4.25",
        "2~3.5 1 2~1 6 4.25",
        "1~3.5 1 2 -1200 10 20 30~1~1 6 4.25 -900 40 50 60",
        "3.5 1 2 255 0 0~1 6 4.25 0 255 0",
        "3.5,1,2,0.5~1,6,4.25,0.7"
      })
  void pointsAsProgramsSaveThem(String text) throws IOException {
    assertArrayEquals(POINTS, read(text, "in", Header.AUTO));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0,1,2~3.5,1,2 | in:1: the row may be data, or a header",
        "Title~0,1,2,3~3.5,1,2,0 | --header yes or --header no",
        "0,3.5,1,2~1,1,6,4.25 | may number the rows; add a header",
        "9,3.5,1.0,2.0~4,1.0,6.0,4.25 | may number the rows",
        "3,5,1,0,2,0~1,0,6,0,4,25 | or be decimal marks",
        "1,234.5,1,2~1,6,4.25 | the rows differ in width",
        "# z up, y north, x east~3.5 1 2 | in:1: the header has 6 words over 3 columns",
        "time,east,north,up~0.5,3.5,1,2 | in:1: the header does not name all of x,y,z",
        "Point ID X Y Z Intensity~7 3.5 1 2 9 | in:1: the header has 6 words over 5 columns",
        "3~3.5 1 2~7~1 6 4.25 | in:3: the row has no value for y"
      })
  void aDoubtIsNamed(String text, String words) {
    String message =
        assertThrows(IOException.class, () -> read(text, "in", Header.AUTO)).getMessage();
    assertTrue(message.contains(words), message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"0,1,2~", "Title~# note~1,2,3~", "a,1,2~", "a,b,c~", "x,y,z~", "# x,y,z~"})
  void theUserCanSayThatThereIsAHeader(String header) throws IOException {
    assertArrayEquals(POINTS, read(header + "3.5,1,2~1,6,4.25", "in", Header.YES));
  }

  @Test
  void aRowOfZeroOneTwoIsAPointWhereItCannotBeTheHeader() throws IOException {
    double[] twice = {0, 1, 2, 0, 1, 2};
    assertArrayEquals(twice, read("0,1,2~0,1,2", "in", Header.NO));
    assertArrayEquals(twice, read("0,1,2~0,1,2~0,1,2", "in", Header.YES));
    assertArrayEquals(twice, read("a,b,c~0,1,2~0,1,2", "in", Header.AUTO));
    assertArrayEquals(new double[] {0, 1, 2}, read("0,1,2", "in", Header.AUTO));
  }

  @Test
  void aCloudsNameSaysThatXComesFirst() throws IOException {
    assertArrayEquals(
        new double[] {0, 5, 6, 1, 5, 7}, read("0 5 6 9~1 5 7 9", "grid.XYZ", Header.AUTO));
  }

  @Test
  void aDataFramesEmptyCellIsNaN() throws IOException {
    assertArrayEquals(
        new double[] {NaN, NaN, NaN, 1, 2, NaN}, read(",0,1,2~0,,,~1,1,2,", "in", Header.AUTO));
    assertArrayEquals(
        new double[] {NaN, NaN, NaN, 1, 2, NaN}, read(",x,y,z~0,,,~1,1,2,NA", "in", Header.AUTO));
  }

  private static double[] read(String text, String name, Header header) throws IOException {
    var bytes = new ByteArrayInputStream(text.replace('~', '\n').getBytes(UTF_8));
    return Tables.readAll(RowReader.open(bytes, name, TableKind.POINTS, header));
  }
}
