/// With the system's allocator, a quarter of a Discord turn went into allocating.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    surepick::cli::main()
}
