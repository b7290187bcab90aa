# What `m2t setup` builds where there is no CMake. CMakeLists.txt finds the same sources.
{
  "variables": {
    "libtorch%": "<!(node -p \"process.env.LIBTORCH ?? ''\")",
    "cxx11_abi%": 1,
    "m2t_tests%": 0,
    "list_sources": "node -p \"process.argv.slice(1).flatMap((d) => fs.readdirSync(d, { recursive: true }).filter((f) => f.endsWith('.cc')).map((f) => d + '/' + f.split(path.sep).join('/'))).join(' ')\"",
  },
  "target_defaults": {
    "include_dirs": ["native"],
    "cflags_cc!": ["-fno-exceptions", "-fno-rtti", "-std=gnu++17"],
    "cflags_cc": [
      "-std=c++20", "-fPIC", "-fvisibility=hidden",
      "-U_GLIBCXX_USE_CXX11_ABI", "-D_GLIBCXX_USE_CXX11_ABI=<(cxx11_abi)",
      "-fopenmp-simd", "-fno-math-errno", "-fno-trapping-math",
      "-isystem '<(libtorch)/include'", "-isystem '<(libtorch)/include/torch/csrc/api/include'",
    ],
    "xcode_settings": {
      "CLANG_CXX_LANGUAGE_STANDARD": "c++20",
      "GCC_ENABLE_CPP_EXCEPTIONS": "YES",
      "GCC_ENABLE_CPP_RTTI": "YES",
      "OTHER_CPLUSPLUSFLAGS": ["-fopenmp-simd", "-fno-math-errno", "-fno-trapping-math"],
    },
    "conditions": [
      ["OS=='linux'", {
        "libraries": [
          "-L'<(libtorch)/lib'", "-Wl,-rpath,'<(libtorch)/lib'", "-Wl,--allow-shlib-undefined",
          "-ltorch_cpu", "-lc10", "-Wl,--no-as-needed", "-ltorch", "-Wl,--as-needed",
        ],
      }, {
        "include_dirs": ["<(libtorch)/include", "<(libtorch)/include/torch/csrc/api/include"],
      }],
      ["OS=='mac'", {
        "libraries": ["-L'<(libtorch)/lib'", "-Wl,-rpath,'<(libtorch)/lib'", "-ltorch_cpu", "-lc10"],
      }],
      ["OS=='win'", {
        "libraries": ["<(libtorch)/lib/torch_cpu.lib", "<(libtorch)/lib/c10.lib"],
        # Node's own settings override any that are not in both a condition and a configuration.
        "configurations": {
          "Release": {
            "msvs_settings": {
              "VCCLCompilerTool": {
                "ExceptionHandling": 1,
                "RuntimeTypeInfo": "true",
                "RuntimeLibrary": 2,  # /MD, as LibTorch has
                "AdditionalOptions": ["/std:c++20", "/bigobj"],
              },
            },
          },
        },
      }],
    ],
  },
  "targets": [
    {
      "target_name": "core",
      "type": "static_library",
      "sources": ["<!@(<(list_sources) native/kernels native/model)"],
      # The linker would drop them from the archive, since nothing names their symbols.
      "direct_dependent_settings": { "sources": ["<!@(<(list_sources) native/model/encoders)"] },
    },
    {
      "target_name": "m2t",
      "dependencies": ["core"],
      "sources": ["<!@(<(list_sources) native/binding)"],
      "include_dirs": ["<!(node -p \"require('node-addon-api').include_dir\")"],
      "defines": ["NAPI_VERSION=8", "NAPI_CPP_EXCEPTIONS", "NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS"],
      # The engine's threads outlive any worker that loaded the addon.
      "ldflags": ["-Wl,-z,nodelete"],
    },
  ],
  "conditions": [
    ["m2t_tests==1", {
      "targets": [{
        "target_name": "m2t_tests",
        "type": "executable",
        "dependencies": ["core"],
        "sources": ["<!@(<(list_sources) native/test)"],
      }],
    }],
  ],
}
