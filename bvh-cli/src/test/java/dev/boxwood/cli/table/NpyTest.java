package dev.boxwood.cli.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.builder.Mutations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NpyTest {
  /** Ten rows of six. */
  private static final double[] VALUES = IntStream.range(-9, 51).asDoubleStream().toArray();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"<f8", ">f8", "<f4", ">f4", "<f2", "<i8", ">i4"})
  void everyTypeOrderAndVersion(String type) throws IOException {
    for (int version = 1; version <= 3; version++) {
      assertArrayEquals(VALUES, read(npy(version, type, false, "10, 6")));
      assertArrayEquals(VALUES, read(npy(version, type, true, "10, 6")));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"2, 5, 6", "10, 2, 3", "10L, 6L"})
  void leadingAxesAreRows(String shape) throws IOException {
    assertArrayEquals(VALUES, read(npy(1, "<f8", false, shape)));
  }

  @Test
  void unsignedIntegersHaveNoSign() throws IOException {
    assertArrayEquals(
        Arrays.stream(VALUES).map(v -> v < 0 ? v + 0x1p64 : v).toArray(),
        read(npy(1, "<u8", false, "10, 6")));
    assertArrayEquals(
        Arrays.stream(VALUES).map(v -> v < 0 ? v + 0x1p32 : v).toArray(),
        read(npy(1, ">u4", false, "10, 6")));
  }

  @Test
  void faultsAreNamed() {
    byte[] good = npy(1, "<f8", false, "10, 6");
    assertRefused("cut short of the 10 rows", Arrays.copyOf(good, good.length - 1));
    assertRefused("goes on after the 10 rows", Arrays.copyOf(good, good.length + 1));
    assertRefused("header is damaged", Arrays.copyOf(good, 20));
    assertRefused("header is damaged", npy(1, "<f8", false, "4611686018427387904, 6"));
    assertRefused("[6, 10] has 10 columns", npy(1, "<f8", false, "6, 10"));
    assertRefused("\"<c8\", not float32", npy(1, "<c8", false, "10, 6"));
    assertRefused("version 4", npy(4, "<f8", false, "10, 6"));
  }

  @Test
  void damagedFileIsReadOrRefusedInOneLine() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      Tables.assertReadOrRefused(Mutations.of(npy(1 + i % 2, "<f2", false, "10, 6"), random));
    }
  }

  @Test
  void writtenFileHasItsRowCount() throws IOException {
    double[] values = new Random(1).doubles(3 * 5000).toArray();
    Path path = folder.resolve("out.npy");
    try (FileChannel file = FileChannel.open(path, CREATE_NEW, WRITE)) {
      RowWriter out = RowWriter.npy(file, "x", "y", "z");
      for (double value : values) {
        out.real(value);
      }
      out.finish();
    }
    assertEquals(
        "\u0093NUMPY\1\0v\0{'descr': '<f8', 'fortran_order': False, 'shape': (5000, 3), }",
        Files.readString(path, ISO_8859_1).substring(0, 128).stripTrailing());
    assertArrayEquals(values, Tables.readAll(RowReader.open(path, TableKind.POINTS, Header.AUTO)));
  }

  private void assertRefused(String cause, byte[] bytes) {
    String message = assertThrows(IOException.class, () -> read(bytes)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  private double[] read(byte[] bytes) throws IOException {
    Path path = Files.write(folder.resolve("rays.npy"), bytes);
    return Tables.readAll(RowReader.open(path, TableKind.RAYS, Header.AUTO));
  }

  private static byte[] npy(int version, String type, boolean fortran, String shape) {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }  \n"
            .formatted(type, fortran ? "True" : "False", shape);
    ByteBuffer file = ByteBuffer.allocate(1000).order(ByteOrder.LITTLE_ENDIAN);
    file.put("\u0093NUMPY".getBytes(ISO_8859_1)).putShort((short) version);
    file.putShort((short) header.length()).put(new byte[version == 1 ? 0 : 2]);
    file.put(header.getBytes(ISO_8859_1));
    file.order(type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < VALUES.length; i++) {
      double value = VALUES[fortran ? i % 10 * 6 + i / 10 : i];
      switch (type.substring(1)) {
        case "f4" -> file.putFloat((float) value);
        case "f2" -> file.putShort(Float.floatToFloat16((float) value));
        case "i8", "u8" -> file.putLong((long) value);
        case "i4", "u4" -> file.putInt((int) value);
        default -> file.putDouble(value);
      }
    }
    return Arrays.copyOf(file.array(), file.position());
  }
}
