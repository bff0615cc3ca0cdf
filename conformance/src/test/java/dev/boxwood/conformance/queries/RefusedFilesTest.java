package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.proto.BvhFile;
import dev.boxwood.proto.internal.protobuf.ByteString;
import dev.boxwood.proto.internal.protobuf.UnknownFieldSet;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.BvhFileException.Reason;
import dev.boxwood.runtime.OpenMode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What copies, disks, other tools and later releases do to files. */
class RefusedFilesTest {
  private static final byte[] GOOD = Specimen.bytes();

  @TempDir Path folder;

  private void assertRefused(byte[] bytes, Reason reason, String cause, OpenMode... modes)
      throws IOException {
    Path file = Files.write(folder.resolve("mesh.bvhpb"), bytes);
    for (OpenMode mode : modes.length == 0 ? OpenMode.values() : modes) {
      BvhFileException refusal = assertThrows(BvhFileException.class, () -> Bvh.open(file, mode));
      String message = refusal.getMessage();
      assertEquals(reason, refusal.reason(), message);
      assertTrue(message.startsWith(file + ": ") && message.contains(cause), message);
    }
  }

  @Test
  void cutAtAnyLength() throws IOException {
    for (int length = 0; length < GOOD.length; length++) {
      byte[] cut = Arrays.copyOf(GOOD, length);
      assertEquals(
          Reason.TRUNCATED, assertThrows(BvhFileException.class, () -> Bvh.open(cut)).reason());
    }
    assertRefused(new byte[0], Reason.TRUNCATED, "empty");
    assertRefused(Arrays.copyOf(GOOD, 40), Reason.TRUNCATED, "inside its header");
    assertRefused(
        Arrays.copyOf(GOOD, 4096),
        Reason.TRUNCATED,
        "4096 bytes and its header says " + GOOD.length);
  }

  @Test
  void extendedOrJoined() throws IOException {
    assertRefused(Arrays.copyOf(GOOD, GOOD.length + 1), Reason.DAMAGED, "added");
    byte[] joined = ByteString.copyFrom(GOOD).concat(ByteString.copyFrom(GOOD)).toByteArray();
    assertRefused(joined, Reason.DAMAGED, "added");
  }

  @Test
  void aBitFlippedInAnyByte() {
    for (int at = 0; at < GOOD.length; at++) {
      byte[] flipped = GOOD.clone();
      flipped[at] ^= (byte) (1 << (at % 7 + at % 2));
      assertThrows(BvhFileException.class, () -> Bvh.open(flipped), "byte " + at);
    }
  }

  @Test
  void aHoleIsFoundByTheChecksumOrLaterByVerify() throws IOException {
    byte[] holed = GOOD.clone();
    Arrays.fill(holed, 2048, 4096, (byte) 0);
    assertRefused(holed, Reason.DAMAGED, "checksum", OpenMode.CHECKED, OpenMode.COPY);
    try (Bvh bvh = Bvh.open(folder.resolve("mesh.bvhpb"), OpenMode.UNCHECKED)) {
      assertThrows(BvhFileException.class, bvh::verify);
    }
  }

  @Test
  void serializedAgain() throws IOException {
    byte[] again = BvhFile.parseFrom(GOOD).toByteArray();
    assertRefused(again, Reason.DAMAGED, "serialized again");
    assertRefused(FileParts.withChecksum(again), Reason.DAMAGED, "serialized again");
    byte[] unpadded = BvhFile.parseFrom(GOOD).toBuilder().clearPadding().build().toByteArray();
    assertRefused(unpadded, Reason.DAMAGED, "serialized again");
  }

  @Test
  void foreign() throws IOException {
    for (String text : List.of("v 0 0 0\n", "HIERARCHY\nROOT Hips\n", "\r\n", "\0".repeat(4096))) {
      assertRefused(ByteString.copyFromUtf8(text).toByteArray(), Reason.FOREIGN, "boxwood build");
    }
    assertEquals(
        Reason.FOREIGN, assertThrows(BvhFileException.class, () -> Bvh.open(folder)).reason());
    assertThrows(NoSuchFileException.class, () -> Bvh.open(folder.resolve("absent")));
  }

  @Test
  void tooNew() throws IOException {
    FileParts version = new FileParts(GOOD);
    version.header.setFormatVersion(2);
    assertRefused(version.bytes(), Reason.TOO_NEW, "version 2 and this release reads up to 1");
    FileParts feature = new FileParts(GOOD);
    feature.header.addRequiredFeatures("motion\nblur");
    assertRefused(feature.bytes(), Reason.TOO_NEW, "'motion?blur'");
    assertRefused(
        new FileParts(GOOD).add(2, 40, new byte[9], true).bytes(), Reason.TOO_NEW, "section 40");
  }

  @Test
  void unknownSectionsAndHeaderFieldsAreSkipped() throws IOException {
    FileParts parts = new FileParts(GOOD);
    parts.add(parts.header.getSectionsCount(), 14, new byte[3], false);
    parts.add(1, 36, new byte[1001], false).add(0, 5000, new byte[77], false);
    UnknownFieldSet.Field novelty = UnknownFieldSet.Field.newBuilder().addVarint(7).build();
    parts.header.setUnknownFields(UnknownFieldSet.newBuilder().addField(99, novelty).build());
    Path file = Files.write(folder.resolve("later.bvhpb"), parts.bytes());
    EveryQuery work = new EveryQuery(Specimen.SHAPE.corners(), 10);
    for (OpenMode mode : OpenMode.values()) {
      try (Bvh plain = Bvh.open(GOOD);
          Bvh later = Bvh.open(file, mode)) {
        later.verify();
        assertEquals(work.runAll(plain.newQuery()), work.runAll(later.newQuery()));
      }
    }
  }
}
