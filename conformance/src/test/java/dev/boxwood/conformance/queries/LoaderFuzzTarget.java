package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.OpenMode;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Scene;
import dev.boxwood.runtime.Traceable;
import dev.boxwood.runtime.Transform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * A Jazzer target: any bytes with a right checksum give answers or a one-line BvhFileException, in
 * every mode and from every query, and a file that passes verify gives only answers.
 * CONTRIBUTING.md has the command.
 */
public final class LoaderFuzzTarget {
  private static final EveryQuery WORK = new EveryQuery(Specimen.SHAPE.corners(), 2);

  /** How far a file got. */
  enum Outcome {
    BAD_HEADER,
    BAD_TREE,
    FAILS_AUDIT,
    SOUND
  }

  private LoaderFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
    Path file = Files.createTempFile("fuzz", ".bvhpb");
    try {
      exercise(Files.write(file, FileParts.withChecksum(bytes.clone())), OpenMode.CHECKED);
    } finally {
      Files.delete(file);
    }
  }

  /** Queries a file in a mode that checks it or, if that refuses, unchecked. */
  static Outcome exercise(Path file, OpenMode checking) throws IOException {
    try (Bvh bvh = Bvh.open(file, checking)) {
      return query(bvh) ? Outcome.SOUND : Outcome.FAILS_AUDIT;
    } catch (BvhFileException e) {
      assertOneLine(e);
    }
    try (Bvh bvh = Bvh.open(file, OpenMode.UNCHECKED)) {
      assertTrue(!query(bvh), "verify passes a file that open refuses");
      return Outcome.BAD_TREE;
    } catch (BvhFileException e) {
      assertOneLine(e);
      return Outcome.BAD_HEADER;
    }
  }

  /** Returns whether the file passes verify. */
  private static boolean query(Bvh bvh) throws IOException {
    boolean sound = verifies(bvh);
    assertNotNull(bvh.info());
    attempt(sound, bvh::materials);
    attempt(sound, () -> bvh.boxes(Integer.MAX_VALUE, _ -> {}));
    queryAll(bvh, sound, () -> bvh);
    Transform mirror = Transform.IDENTITY.scale(-1, 1, 1);
    Scene.Builder builder = Scene.builder().add(bvh, Transform.IDENTITY).add(bvh, mirror);
    try {
      queryAll(bvh, sound, builder::build);
    } catch (IllegalArgumentException e) {
      assertTrue(e.getMessage().contains("units across"), e::toString);
    }
    return sound;
  }

  private static void queryAll(Bvh bvh, boolean sound, Supplier<Traceable> target) {
    Query query = target.get().newQuery();
    WORK.kinds.forEach(
        (name, work) -> {
          if (!name.equals("signedDistances") || bvh.info().mesh().closed()) {
            attempt(sound, () -> work.accept(query));
          }
        });
  }

  private static boolean verifies(Bvh bvh) throws IOException {
    try {
      bvh.verify();
      return true;
    } catch (BvhFileException e) {
      assertOneLine(e);
      return false;
    }
  }

  private static void attempt(boolean sound, Runnable work) {
    try {
      work.run();
    } catch (UncheckedIOException e) {
      if (sound) {
        throw new AssertionError("a query meets damage that verify passes", e);
      }
      assertOneLine(assertInstanceOf(BvhFileException.class, e.getCause()));
    }
  }

  private static void assertOneLine(BvhFileException refusal) {
    assertTrue(refusal.getMessage().chars().noneMatch(Character::isISOControl), refusal::toString);
  }
}
