# Builds and installs. The root is the first real error, never what the tools above it then say.

gcc under setuptools:
  type: CompileError
  message: "Python.h: No such file or directory"
  ends: directory
  text: |
    src/fast.c:2:9: warning: "NDEBUG" redefined
    src/fast.c:3:10: fatal error: Python.h: No such file or directory
        3 | #include <Python.h>
          |          ^~~~~~~~~~
    compilation terminated.
    error: command '/usr/bin/gcc' failed with exit code 1
    ERROR: Failed building wheel for fast

gcc under ninja and PyTorch:
  type: CompileError
  message: "'AT_CHECK' was not declared in this scope"
  text: |
    [1/2] c++ -MMD -c ops.cpp -o ops.o -Werror=return-type
    FAILED: ops.o
    ops.cpp: In function 'void run()':
    ops.cpp:12:3: error: 'AT_CHECK' was not declared in this scope
    ops.cpp:19:3: error: expected ';' before '}' token
    ninja: build stopped: subcommand failed.
    Traceback (most recent call last):
      File "/env/torch/utils/cpp_extension.py", line 2100, in _run_ninja_build
        subprocess.run(
    subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1.

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/env/torch/utils/cpp_extension.py", line 2116, in _run_ninja_build
        raise RuntimeError(message) from e
    RuntimeError: Error compiling objects for extension

nvcc after the exception that reports it:
  type: CompileError
  message: Unsupported gpu architecture 'compute_89'
  not_under: [flatten]
  text: |
    Traceback (most recent call last):
      File "/env/torch/utils/cpp_extension.py", line 2100, in _run_ninja_build
        subprocess.run(
    subprocess.CalledProcessError: Command '['ninja', '-v']' returned non-zero exit status 1.

    The above exception was the direct cause of the following exception:

    Traceback (most recent call last):
      File "/env/torch/utils/cpp_extension.py", line 2116, in _run_ninja_build
        raise RuntimeError(message) from e
    RuntimeError: Error building extension 'fused': [1/2] nvcc -c fused.cu -o fused.o


    FAILED: fused.o
    nvcc fatal   : Unsupported gpu architecture 'compute_89'
    ninja: build stopped: subcommand failed.

gcc killed:
  type: CompileError
  message: Killed signal terminated program cc1plus
  text: |
    c++: fatal error: Killed signal terminated program cc1plus
    compilation terminated.
    make[2]: *** [CMakeFiles/net.dir/build.make:76: net.o] Error 1

gcc in Chinese:
  type: CompileError
  message: cudnn.h
  not_under: [json_escape]
  text: |
    src/conv.cc:3:10: 致命错误：cudnn.h：没有那个文件或目录

clang:
  type: CompileError
  message: no member named 'optional' in namespace 'std'
  text: |
    In file included from net.cc:1:
    ./net.h:8:8: error: no member named 'optional' in namespace 'std'
    1 error generated.

nvcc:
  type: CompileError
  message: identifier "__hadd" is undefined
  text: |
    kernel.cu(12): warning #177-D: variable "n" was declared but never referenced
    kernel.cu(273): error: identifier "__hadd" is undefined
    1 error detected in the compilation of "kernel.cu".

msvc:
  type: CompileError
  message: "C1083: Cannot open include file: 'unistd.h': No such file or directory"
  ends: directory
  text: |
    D:\src\net.cpp(9): warning C4244: conversion from 'double' to 'float'
    D:\src\io.cpp(3,10): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory [D:\build\net.vcxproj]

rustc:
  type: CompileError
  message: "E0308: mismatched types"
  ends: types
  text: |
    error[E0308]: mismatched types
     --> src/main.rs:26:28
    error: could not compile `chunker` due to previous error

cython:
  type: CompileError
  message: "'np' is not a type identifier"
  text: |
    Error compiling Cython file:
    ------------------------------------------------------------
    cdef np count
         ^
    ------------------------------------------------------------
    fast.pyx:12:5: 'np' is not a type identifier

ld with a missing symbol:
  type: LinkError
  message: undefined reference to `Net::run()'
  text: |
    /usr/bin/ld: warning: libgomp.so.1, needed by libnet.so, may conflict
    /usr/bin/ld: main.o: in function `main':
    main.cc:(.text+0x41): undefined reference to `Net::run()'
    collect2: error: ld returned 1 exit status

ld with a missing library:
  type: LinkError
  message: cannot find -lcudart
  text: |
    /usr/bin/ld: cannot find -lcudart: No such file or directory
    collect2: error: ld returned 1 exit status

apple ld:
  type: LinkError
  message: 'Undefined symbols for architecture arm64: "_net_run"'
  text: |
    Undefined symbols for architecture arm64:
      "_net_run", referenced from:
          _main in main.o
    ld: symbol(s) not found for architecture arm64
    clang: error: linker command failed with exit code 1 (use -v to see invocation)

msvc link:
  type: LinkError
  message: "LNK2019: unresolved external symbol run referenced in function main"
  text: |
    main.obj : error LNK2019: unresolved external symbol run referenced in function main
    net.exe : fatal error LNK1120: 1 unresolved externals

dynamic loader:
  type: LoaderError
  message: "libcudart.so.12: cannot open shared object file"
  text: |
    ./serve: error while loading shared libraries: libcudart.so.12: cannot open shared object file: No such file or directory

cmake:
  type: CMakeError
  message: "Cannot find source file: src/net.c"
  function: add_library
  text: |
    CMake Warning at CMakeLists.txt:4 (message):
      Building without tests.

    CMake Error at CMakeLists.txt:37 (add_library):
      Cannot find source file:

        src/net.c

    -- Configuring incomplete, errors occurred!
    Traceback (most recent call last):
      File "setup.py", line 40, in configure
        subprocess.check_call(command)
    subprocess.CalledProcessError: Command '['cmake', '..']' returned non-zero exit status 1.

bazel above a compiler:
  type: CompileError
  message: "'string_view' is not a member of 'std'"
  text: |
    ERROR: /src/core/BUILD:16:11: Compiling core/ops.cc failed: (Exit 1): gcc failed: error executing command /usr/bin/gcc -c core/ops.cc
    core/ops.cc:8:6: error: 'string_view' is not a member of 'std'
    Target //core:ops failed to build
    FAILED: Build did NOT complete successfully

bazel:
  type: BazelError
  message: "no such package '@zlib//': BUILD file not found"
  ends: found
  text: |
    ERROR: /src/core/BUILD:16:11: no such package '@zlib//': BUILD file not found and referenced by '//core:ops'
    ERROR: Analysis of target '//core:ops' failed; build aborted

bazel with a traceback:
  type: BazelError
  message: "Cuda Configuration Error: Cannot find cudnn.h"
  function: find_cudnn
  text: |
    ERROR: An error occurred during the fetch of repository 'local_config_cuda':
       Traceback (most recent call last):
    	File "/src/gpus/cuda.bzl", line 1266, column 38, in _autoconf
    		find_cudnn(ctx)
    	File "/src/gpus/cuda.bzl", line 324, column 9, in find_cudnn
    		fail(message)
    Error in fail: Cuda Configuration Error: Cannot find cudnn.h
    INFO: Elapsed time: 2.365s

make:
  type: MakeError
  message: No rule to make target 'libnet.a', needed by 'serve'.
  text: |
    make[2]: *** No rule to make target 'libnet.a', needed by 'serve'.  Stop.
    make: *** [Makefile:91: all] Error 2

configure:
  type: ConfigureError
  message: no acceptable C compiler found in $PATH
  text: |
    checking for gcc... no
    configure: error: in `/src/net':
    configure: error: no acceptable C compiler found in $PATH

pip with no such version:
  type: DistributionNotFound
  message: "No matching distribution found for net==1.4. (from versions: 2.0.0, 2.1.0)"
  text: |
    ERROR: Could not find a version that satisfies the requirement net==1.4 (from versions: 2.0.0, 2.1.0)
    ERROR: No matching distribution found for net==1.4

pip resolver:
  type: ResolutionImpossible
  message: net 2.0 depends on numpy<2
  not_under: [interleave]
  text: |
    ERROR: Cannot install net==2.0 and numpy==2.1 because these package versions have conflicting dependencies.

    The conflict is caused by:
        The user requested numpy==2.1
        net 2.0 depends on numpy<2

    To fix this you could try to:
    1. loosen the range of package versions you've specified

    ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/

pip with a wheel for another platform:
  type: UnsupportedWheel
  message: net-2.0-cp38-cp38-win_amd64.whl is not a supported wheel on this platform
  text: |
    ERROR: net-2.0-cp38-cp38-win_amd64.whl is not a supported wheel on this platform.

pip above setuptools:
  type: SetupError
  message: Microsoft Visual C++ 14.0 or greater is required.
  text: |
    error: subprocess-exited-with-error

    × Building wheel for fast (pyproject.toml) did not run successfully.
    │ exit code: 1
    ╰─> [2 lines of output]
        running build_ext
        error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"
        [end of output]

    ERROR: Failed building wheel for fast

pip above a Python exception:
  type: ModuleNotFoundError
  message: No module named 'torch'
  function: <module>
  text: |
    error: subprocess-exited-with-error

    × Getting requirements to build wheel did not run successfully.
    │ exit code: 1
    ╰─> [4 lines of output]
        Traceback (most recent call last):
          File "<string>", line 9, in <module>
        ModuleNotFoundError: No module named 'torch'
        [end of output]

pip notice alone:
  type: BuildFailed
  message: Failed building wheel for fast
  text: |
    ERROR: Failed building wheel for fast
    Failed to build fast

ld in Chinese:
  type: LinkError
  message: undefined reference to `Net::run()'
  not_under: [json_escape]
  text: |
    main.cc:(.text+0x41)：对‘Net::run()’未定义的引用
    collect2: error: ld returned 1 exit status

clang in a header with no extension:
  type: CompileError
  message: "'Eigen/Core' file not found"
  text: |
    third_party/eigen/Tensor:1:10: fatal error: 'Eigen/Core' file not found

bazel with only a traceback:
  type: BazelError
  message: the version file is missing
  function: check_version
  text: |
    ERROR: Traceback (most recent call last):
    	File "/src/tools/version.bzl", line 41, column 13, in check_version
    		fail(message)
    Error in fail: the version file is missing

bazel header that is not declared:
  type: BazelError
  message: tides/rise.h
  not_under: [double_space, interleave]
  text: |
    ERROR: /src/tides/BUILD:46:1: undeclared inclusion(s) in rule '//tides:ops':
    this rule is missing dependency declarations for the following files included by 'tides/ops.cc':
      'tides/rise.h'
    Target //tides:ops failed to build
