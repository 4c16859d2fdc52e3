#include "ui/games/minecube/render/cube_renderer.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLShaderProgram>
#include <QPluginLoader>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

#include <algorithm>

namespace puzzlebox::ui::minecube {
namespace {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;

struct Corner {
    QVector3D onFace;
    QVector3D across;
    QVector3D along;
};

QSurfaceFormat coreProfile() {
    QSurfaceFormat format;
    // NVIDIA's default on Wayland is OpenGL ES.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

template <class Item>
QByteArray bytesOf(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()),
            static_cast<qsizetype>(items.size_bytes())};
}

/// Two triangles for each of the six faces.
std::vector<Corner> cubeCorners() {
    constexpr std::array units{QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)};
    constexpr std::array square{QVector3D(-1, -1, 0), QVector3D(1, -1, 0), QVector3D(1, 1, 0),
                                QVector3D(-1, -1, 0), QVector3D(1, 1, 0),  QVector3D(-1, 1, 0)};
    std::vector<Corner> corners;
    for (std::size_t axis = 0; axis < units.size(); ++axis) {
        for (const float sign : {1.0F, -1.0F}) {
            for (const QVector3D& onFace : square) {
                corners.push_back({onFace, sign * units[axis], units[(axis + 1) % units.size()]});
            }
        }
    }
    return corners;
}

/// The attributes lie one after another in the buffer, each of `floats` numbers.
void addAttributes(Qt3DCore::QGeometry& geometry, Qt3DCore::QBuffer* buffer,
                   const QStringList& names, uint floats, uint divisor) {
    const uint size = floats * sizeof(float);
    for (uint index = 0; index < names.size(); ++index) {
        auto* attribute = new QAttribute(buffer, names[index], QAttribute::Float, floats, 0,
                                         index * size, static_cast<uint>(names.size()) * size);
        attribute->setDivisor(divisor);
        geometry.addAttribute(attribute);
    }
}

/// Without it, Qt 3D ends the program.
bool hasRendererPlugin() {
    return std::ranges::any_of(QCoreApplication::libraryPaths(), [](const QString& folder) {
        const QFileInfoList files =
            QDir(folder + "/renderers").entryInfoList({"*opengl*"}, QDir::Files);
        return std::ranges::any_of(
            files, [](const QFileInfo& file) { return QPluginLoader(file.filePath()).load(); });
    });
}

/// Qt 3D would go on with a shader that the driver has rejected, and draw nothing.
bool acceptsShaders() {
    QOpenGLShaderProgram program;
    return program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/cube.vert") &&
           program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/cube.frag") &&
           program.link();
}

QMaterial* makeMaterial() {
    auto* shaders = new QShaderProgram;
    shaders->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/cube.vert")));
    shaders->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/cube.frag")));
    auto* premultiplied = new QBlendEquationArguments;
    premultiplied->setSourceRgba(QBlendEquationArguments::One);
    premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    auto* inOrder = new QDepthTest;
    inOrder->setDepthFunction(QDepthTest::Always);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(shaders);
    pass->addRenderState(premultiplied);
    pass->addRenderState(inOrder);
    pass->addRenderState(new QCullFace);

    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(coreProfile().majorVersion());
    api->setMinorVersion(coreProfile().minorVersion());
    technique->addRenderPass(pass);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

} // namespace

struct CubeRenderer::Engine {
    Engine();
    QRenderSettings* makeFrameGraph();
    Qt3DCore::QEntity* makeCubes();

    /// Before the engine, which uses it until it is gone.
    QOffscreenSurface surface;
    Qt3DCore::QAspectEngine aspects;
    QRenderSurfaceSelector* selector = nullptr;
    std::vector<QTexture2D*> textures;
    QRenderCapture* capture = nullptr;
    Qt3DCore::QBuffer* instances = nullptr;
    QGeometryRenderer* mesh = nullptr;
    QParameter* worldToClip = new QParameter("worldToClip", QMatrix4x4());
    QParameter* eye = new QParameter("eye", QVector3D());
};

CubeRenderer::Engine::Engine() {
    // The other renderer, rhi, crashes on an offscreen surface.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(coreProfile());
    surface.setFormat(coreProfile());
    surface.create();
    aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    aspects.registerAspect(new QRenderAspect);
    const Qt3DCore::QEntityPtr root(new Qt3DCore::QEntity);
    root->addComponent(makeFrameGraph());
    makeCubes()->setParent(root.data());
    aspects.setRootEntity(root);
}

QRenderSettings* CubeRenderer::Engine::makeFrameGraph() {
    auto* target = new QRenderTarget;
    textures.push_back(new QTexture2D);
    // Qt 6.7.0 to 6.7.2 draw nothing into a single colour attachment.
    if (QLatin1StringView(qVersion()).startsWith(QLatin1StringView("6.7."))) {
        textures.push_back(new QTexture2D);
    }
    for (std::size_t index = 0; index < textures.size(); ++index) {
        textures[index]->setFormat(QAbstractTexture::RGBA8_UNorm);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(index == 0 ? QRenderTargetOutput::Color0
                                              : QRenderTargetOutput::Color1);
        output->setTexture(textures[index]);
        target->addOutput(output);
    }
    // No frustum culling: it would judge every instance by the first cube's place.
    selector = new QRenderSurfaceSelector;
    selector->setSurface(&surface);
    auto* toTexture = new QRenderTargetSelector(selector);
    toTexture->setTarget(target);
    auto* clear = new QClearBuffers(toTexture);
    clear->setBuffers(QClearBuffers::ColorBuffer);
    clear->setClearColor(Qt::transparent);
    capture = new QRenderCapture(clear);

    auto* settings = new QRenderSettings;
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(selector);
    return settings;
}

Qt3DCore::QEntity* CubeRenderer::Engine::makeCubes() {
    static_assert(sizeof(Corner) == 9 * sizeof(float) && sizeof(Cube) == 12 * sizeof(float));
    const std::vector<Corner> corners = cubeCorners();
    auto* geometry = new Qt3DCore::QGeometry;
    auto* shape = new Qt3DCore::QBuffer(geometry);
    shape->setData(bytesOf<Corner>(corners));
    instances = new Qt3DCore::QBuffer(geometry);
    addAttributes(*geometry, shape, {"vertexPosition", "across", "along"}, 3, 0);
    addAttributes(*geometry, instances, {"place", "fill", "edge"}, 4, 1);
    mesh = new QGeometryRenderer;
    mesh->setGeometry(geometry);
    mesh->setVertexCount(static_cast<int>(corners.size()));

    QMaterial* material = makeMaterial();
    material->addParameter(worldToClip);
    material->addParameter(eye);
    auto* entity = new Qt3DCore::QEntity;
    entity->addComponent(mesh);
    entity->addComponent(material);
    return entity;
}

bool CubeRenderer::isAvailable() {
    if (qEnvironmentVariableIsSet("PUZZLEBOX_NO_OPENGL")) {
        return false;
    }
    static const bool works = [] {
        QOffscreenSurface surface;
        QOpenGLContext context;
        surface.setFormat(coreProfile());
        context.setFormat(coreProfile());
        surface.create();
        // An older context is created without complaint, and then draws nothing.
        return context.create() && context.makeCurrent(&surface) && !context.isOpenGLES() &&
               context.format().version() >= coreProfile().version() && acceptsShaders() &&
               hasRendererPlugin();
    }();
    return works;
}

std::shared_ptr<CubeRenderer> CubeRenderer::shared() {
    static std::weak_ptr<CubeRenderer> current;
    std::shared_ptr<CubeRenderer> renderer = current.lock();
    if (!renderer) {
        current = renderer = std::make_shared<CubeRenderer>();
    }
    return renderer;
}

CubeRenderer::CubeRenderer() : engine_(std::make_unique<Engine>()) {}
CubeRenderer::~CubeRenderer() = default;

QImage CubeRenderer::render(std::span<const Cube> cubes, const QMatrix4x4& worldToClip,
                            const QVector3D& eye, QSize pixels) {
    // The first picture needs four frames: shaders and buffers reach the driver one after another.
    const int warmUp = engine_->instances->data().isEmpty() ? 3 : 0;
    engine_->selector->setExternalRenderTargetSize(pixels);
    for (QTexture2D* texture : engine_->textures) {
        texture->setSize(pixels.width(), pixels.height());
    }
    engine_->instances->setData(bytesOf(cubes));
    engine_->mesh->setInstanceCount(static_cast<int>(cubes.size()));
    engine_->worldToClip->setValue(worldToClip);
    engine_->eye->setValue(eye);
    for (int frame = 0; frame < warmUp; ++frame) {
        engine_->aspects.processFrame();
    }

    constexpr int patience = 8;
    QRenderCaptureReply* reply = engine_->capture->requestCapture();
    for (int frame = 0; frame < patience && !reply->isComplete(); ++frame) {
        engine_->aspects.processFrame();
    }
    QImage picture = reply->image();
    delete reply;
    return picture;
}

} // namespace puzzlebox::ui::minecube
