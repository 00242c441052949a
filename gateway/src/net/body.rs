//! Bodies. A large payload goes out as the buffer that it came in, between a small head and tail.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use futures_util::stream::{LocalBoxStream, Stream, StreamExt};
use http_body_util::BodyExt;
use hyper::body::{Body as _, Frame, Incoming, SizeHint};

/// Below this, copying is cheaper than another buffer.
const SHARE_FROM: usize = 16 * 1024;

/// A sequence of bytes under construction, which shares large pieces rather than copy them.
#[derive(Default, Clone)]
pub struct Parts {
    shared: VecDeque<Bytes>,
    tail: Vec<u8>,
}

impl Parts {
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        if self.tail.capacity() == 0 {
            self.tail.reserve(512);
        }
        self.tail.extend_from_slice(text.as_ref());
        self
    }

    pub fn share(&mut self, bytes: &Bytes) -> &mut Self {
        if bytes.len() < SHARE_FROM {
            return self.text(bytes);
        }
        if !self.tail.is_empty() {
            self.shared.push_back(std::mem::take(&mut self.tail).into());
        }
        self.shared.push_back(bytes.clone());
        self
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        other.for_each(|bytes| _ = self.share(&bytes));
        self
    }

    pub fn size(&self) -> usize {
        self.shared.iter().map(Bytes::len).sum::<usize>() + self.tail.len()
    }

    pub fn into_bytes(self) -> Bytes {
        match self.shared.is_empty() {
            true => self.tail.into(),
            false => self.collect::<Vec<_>>().concat().into(),
        }
    }

    /// The same JSON on one line. A raw line break can only be white space there, so a space does as well.
    pub fn on_one_line(self) -> impl Iterator<Item = Bytes> {
        self.map(|bytes| match memchr::memchr2(b'\n', b'\r', &bytes) {
            Some(_) => bytes.iter().map(|&byte| if matches!(byte, b'\n' | b'\r') { b' ' } else { byte }).collect(),
            None => bytes,
        })
    }
}

impl Iterator for Parts {
    type Item = Bytes;

    fn next(&mut self) -> Option<Bytes> {
        self.shared.pop_front().or_else(|| (!self.tail.is_empty()).then(|| std::mem::take(&mut self.tail).into()))
    }
}

impl<T: Into<Bytes>> From<T> for Parts {
    fn from(bytes: T) -> Self {
        Self { shared: Some(bytes.into()).into_iter().filter(|bytes| !bytes.is_empty()).collect(), tail: Vec::new() }
    }
}

pub enum Body {
    Whole(Parts),
    Stream(LocalBoxStream<'static, Bytes>),
    /// Another party's body, which unlike ours can break off.
    Foreign(Pin<Box<dyn hyper::body::Body<Data = Bytes, Error = BoxError>>>),
}

type BoxError = Box<dyn std::error::Error + Send + Sync>;

impl Body {
    pub fn foreign(body: impl hyper::body::Body<Data = Bytes, Error: Into<BoxError>> + 'static) -> Self {
        Self::Foreign(Box::pin(body.map_err(Into::into)))
    }

    pub fn stream(stream: impl Stream<Item = Parts> + 'static) -> Self {
        Self::Stream(stream.flat_map(futures_util::stream::iter).boxed_local())
    }
}

impl Default for Body {
    fn default() -> Self {
        Self::Whole(Parts::default())
    }
}

impl<T: Into<Parts>> From<T> for Body {
    fn from(parts: T) -> Self {
        Self::Whole(parts.into())
    }
}

impl hyper::body::Body for Body {
    type Data = Bytes;
    type Error = BoxError;

    fn poll_frame(self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Frame<Bytes>, BoxError>>> {
        let next = match self.get_mut() {
            Self::Whole(parts) => Poll::Ready(parts.next()),
            Self::Stream(stream) => stream.poll_next_unpin(context),
            Self::Foreign(body) => return body.as_mut().poll_frame(context),
        };
        next.map(|bytes| bytes.map(|bytes| Ok(Frame::data(bytes))))
    }

    fn is_end_stream(&self) -> bool {
        self.size_hint().exact() == Some(0)
    }

    fn size_hint(&self) -> SizeHint {
        match self {
            Self::Whole(parts) => SizeHint::with_exact(parts.size() as u64),
            Self::Stream(_) => SizeHint::default(),
            Self::Foreign(body) => body.size_hint(),
        }
    }
}

#[derive(Debug)]
pub enum ReadError {
    TooLarge,
    Cut,
}

pub(super) async fn next_chunk(body: &mut Incoming) -> Result<Option<Bytes>, ReadError> {
    while let Some(frame) = body.frame().await {
        if let Ok(data) = frame.map_err(|_| ReadError::Cut)?.into_data() {
            return Ok(Some(data));
        }
    }
    Ok(None)
}

/// Reads a whole body. One that declares too large a size is refused before any of it is read.
pub async fn read_body(body: &mut Incoming, limit: usize) -> Result<Bytes, ReadError> {
    let declared = usize::try_from(body.size_hint().lower()).ok().filter(|&size| size <= limit);
    let declared = declared.ok_or(ReadError::TooLarge)?;
    let mut whole = Vec::new();
    while let Some(chunk) = next_chunk(body).await? {
        if whole.len() + chunk.len() > limit {
            return Err(ReadError::TooLarge);
        }
        if whole.is_empty() {
            if body.is_end_stream() {
                return Ok(chunk);
            }
            whole.reserve_exact(declared);
        }
        whole.extend_from_slice(&chunk);
    }
    Ok(whole.into())
}
