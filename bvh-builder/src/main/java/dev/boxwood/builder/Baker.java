package dev.boxwood.builder;

import dev.boxwood.builder.internal.mesh.MeshData;
import dev.boxwood.builder.internal.mesh.Topology;
import dev.boxwood.builder.internal.tree.Job;
import dev.boxwood.builder.internal.tree.Node;
import dev.boxwood.builder.internal.tree.Pairing;
import dev.boxwood.builder.internal.tree.Pairs;
import dev.boxwood.builder.internal.tree.Reinsertion;
import dev.boxwood.builder.internal.tree.StopRules;
import dev.boxwood.builder.internal.tree.WideNode;
import dev.boxwood.builder.internal.tree.Widening;
import dev.boxwood.builder.internal.winding.Winding;
import dev.boxwood.builder.internal.write.AtomicFile;
import dev.boxwood.builder.internal.write.BakeRefusedException;
import dev.boxwood.builder.internal.write.BakedFile;
import dev.boxwood.builder.internal.write.ExistingFile;
import dev.boxwood.builder.internal.write.Summaries;
import dev.boxwood.proto.Header;
import dev.boxwood.proto.MeshSummary;
import dev.boxwood.runtime.internal.parallel.Pool;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ForkJoinTask;

/**
 * Bakes meshes into {@code .bvhpb} files. Bakes may run at once from many threads.
 *
 * <p>The same mesh and options give the same bytes at any thread count. A file is replaced whole or
 * not at all, and a program that has the old one open keeps it. Missing folders are made.
 *
 * <p>A bake whose thread is interrupted soon throws {@link InterruptedIOException}, unchecked where
 * it returns bytes. The old file stays, and so does the thread's interrupt status.
 */
public final class Baker {
  private static final int MAX_ARRAY_BYTES = Integer.MAX_VALUE - 8;

  private Baker() {}

  /** Bakes as {@link #bake(Path, Path, BuildOptions)} does, with the default options. */
  public static BakeResult bake(Path source, Path out) throws IOException {
    return bake(source, out, BuildOptions.defaults());
  }

  /**
   * Reads a mesh file, as {@link Mesh#read(Path)} does, and bakes it into a file.
   *
   * @throws MeshException if the file is not a usable mesh, the options name an object, group or
   *     material that it lacks, or the tree is too large for the format
   * @throws IOException if {@code source} cannot be read, or {@code out} cannot be written or is
   *     one of the mesh's own files
   */
  public static BakeResult bake(Path source, Path out, BuildOptions options) throws IOException {
    AtomicFile.refuseInput(out, source);
    AtomicFile.checkTargetInNewFolder(out);
    Mesh mesh = Mesh.read(source, options.threads(), stoppable(options.progress()));
    try {
      return bake(mesh, out, options);
    } catch (BakeRefusedException e) {
      throw new MeshException(source, 0, String.valueOf(e.getMessage()));
    }
  }

  /** Bakes as {@link #bake(Mesh, Path, BuildOptions)} does, with the default options. */
  public static BakeResult bake(Mesh mesh, Path out) throws IOException {
    return bake(mesh, out, BuildOptions.defaults());
  }

  /**
   * Bakes a mesh into a file.
   *
   * @throws IllegalArgumentException if the options name an object, group or material that the mesh
   *     lacks, or the tree is too large for the format
   * @throws IOException if {@code out} cannot be written, or is a file that the mesh was read from
   */
  public static BakeResult bake(Mesh mesh, Path out, BuildOptions options) throws IOException {
    AtomicFile.checkTargetInNewFolder(out);
    for (Path source : mesh.sourceFiles()) {
      AtomicFile.refuseInput(out, source);
    }
    BakedFile file = Pool.run(options.threads(), () -> build(mesh, options));
    AtomicFile.createFolder(out);
    // The rename happens on this thread, so a bake that throws has replaced nothing.
    AtomicFile.write(
        out, channel -> Pool.run(options.threads(), () -> write(file, channel, options)));
    return new BakeResult(mesh.triangles(), file.bytes(), mesh.warnings());
  }

  /**
   * Bakes a mesh into the bytes of a file.
   *
   * @throws IllegalArgumentException if the options name an object, group or material that the mesh
   *     lacks, or the file would not fit an array
   */
  public static byte[] bake(Mesh mesh, BuildOptions options) {
    try {
      return Pool.run(options.threads(), () -> toArray(build(mesh, options), options));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns whether {@code out} is undamaged and was baked by this very version of the builder,
   * with these options, from the present content of {@code source} and the files that it names.
   * Time stamps play no part. It is never current for a {@link SplitRule} of your own, whose code
   * may have changed.
   *
   * @throws IOException if a file exists but cannot be read
   */
  public static boolean isCurrent(Path source, Path out, BuildOptions options) throws IOException {
    // Reading a pipe would leave nothing of it to bake.
    if (!options.strategy().isBuiltIn()
        || !Files.isRegularFile(source)
        || !Files.isRegularFile(out)) {
      return false;
    }
    Header header = ExistingFile.header(out).orElse(null);
    return header != null
        && !header.getSettings().getSourceDigest().isEmpty()
        && header.getSettings().equals(Settings.of(options, MeshFiles.digest(source)))
        && ExistingFile.isWhole(out, header);
  }

  private static BakedFile build(Mesh mesh, BuildOptions options) {
    Surface surface = Surface.of(mesh.data(), options);
    Header header =
        Header.newBuilder()
            .setChunkShift(options.chunkShift())
            .setMesh(surface.summary())
            .setSettings(Settings.of(options, mesh.sourceDigest()))
            .build();
    WideNode root = buildTree(surface.pairs(), options);
    return new BakedFile(
        header,
        root,
        surface.pairs(),
        surface.doubleSided(),
        surface.winding().join(),
        options.vertexIndices());
  }

  private static WideNode buildTree(Pairs pairs, BuildOptions options) {
    StopRules stop = new StopRules(options.leafSize(), options.maxDepth(), options.minBoxSize());
    Job job = new Job(pairs, stop, stoppable(options.progress()));
    Node root = options.strategy().build(job, options);
    return Widening.widen(options.optimize() ? Reinsertion.optimize(root, job) : root, job);
  }

  /** Reaches the loops that run on one thread. */
  private static Progress stoppable(Progress listener) {
    return (stage, done, total) -> {
      Pool.checkStopped();
      listener.report(stage, done, total);
    };
  }

  /**
   * All that a bake needs of the topology, so that its memory is free while the tree grows. The
   * winding takes one thread, and for a faulty mesh long enough to go on beside the tree.
   */
  private record Surface(
      Pairs pairs, BitSet doubleSided, ForkJoinTask<Winding> winding, MeshSummary summary) {
    static Surface of(MeshData mesh, BuildOptions options) {
      options.progress().report("Building", 0, 1);
      Topology topology = Topology.of(mesh);
      BitSet doubleSided = Sides.doubleSided(mesh, topology, options);
      // A task keeps what it has captured, so it takes the topology out of a list.
      List<Topology> lent = new ArrayList<>(List.of(topology));
      ForkJoinTask<Winding> winding =
          ForkJoinTask.adapt(() -> Winding.of(mesh, lent.removeFirst())).fork();
      if (options.threads() == 1) {
        winding.quietlyJoin();
      }
      return new Surface(
          Pairing.of(mesh, topology),
          doubleSided,
          winding,
          Summaries.ofMesh(mesh, topology, doubleSided));
    }
  }

  private static byte[] toArray(BakedFile file, BuildOptions options) throws IOException {
    if (file.bytes() > MAX_ARRAY_BYTES) {
      throw new BakeRefusedException(file.bytes() + " bytes do not fit an array; bake to a path");
    }
    ByteBuffer all = ByteBuffer.allocate((int) file.bytes());
    file.writeTo(all::put, options.progress());
    return all.array();
  }

  private static BakedFile write(BakedFile file, FileChannel channel, BuildOptions options)
      throws IOException {
    file.writeTo(bytes -> writeAll(bytes, channel), options.progress());
    return file;
  }

  private static void writeAll(ByteBuffer bytes, FileChannel channel) throws IOException {
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
  }
}
